"""Shapes that several hats share."""


def dome(half: float, height: float, base: float = 0) -> str:
    """A round crown whose lower edge curves round the head."""
    top = base - height
    return (
        f"M{-half},{base} C{-half - 1},{top + height * 0.3:.1f} {-half * 0.55:.1f},{top} 0,{top} "
        f"C{half * 0.55:.1f},{top} {half + 1},{top + height * 0.3:.1f} {half},{base} "
        f"Q0,{base + 11} {-half},{base}Z"
    )


def band(half: float, top: float, bottom: float) -> str:
    """A strip round a crown, curved like its lower edge."""
    return f"M{-half},{top} Q0,{top + 11} {half},{top} L{half},{bottom} Q0,{bottom + 11} {-half},{bottom}Z"
