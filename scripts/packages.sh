# Sourced by the other scripts: installs the system packages that a Linux machine lacks.
# shellcheck shell=bash

has_command() { command -v "$1" >/dev/null; }
has_headers() { pkg-config --exists "$1" 2>/dev/null; }
has_python_module() { python3 -c "import $1" 2>/dev/null; }
has_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -F "$1" >/dev/null; }
has_vulkan_driver() { compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null; }
has_software_driver() { compgen -G '/usr/share/vulkan/icd.d/lvp_icd*.json' >/dev/null; }

# The line for the graphics card listed in this folder. Software is only for a machine without a card.
# Any other maker's driver is left to its owner, and the game uses OpenGL meanwhile.
vulkan_driver_for() {
    local arch_package
    case $(cat "$1"/renderD*/device/vendor 2>/dev/null) in
        *0x1002*) arch_package=vulkan-radeon ;;
        *0x8086*) arch_package=vulkan-intel ;;
        *) if compgen -G "$1/renderD*" >/dev/null; then return; else arch_package=vulkan-swrast; fi ;;
    esac
    echo "has_vulkan_driver | mesa-vulkan-drivers | mesa-vulkan-drivers | $arch_package"
}

# Each line is a check, then the package that satisfies it for apt-get, dnf and pacman.
TO_PLAY='
has_command cc                    | build-essential      | gcc                 | gcc
has_command pkg-config            | pkg-config           | pkgconf-pkg-config  | pkgconf
has_headers alsa                  | libasound2-dev       | alsa-lib-devel      | alsa-lib
has_headers libudev               | libudev-dev          | systemd-devel       | systemd
has_headers wayland-client        | libwayland-dev       | wayland-devel       | wayland
has_headers xkbcommon             | libxkbcommon-dev     | libxkbcommon-devel  | libxkbcommon
has_headers fontconfig            | libfontconfig-dev    | fontconfig-devel    | fontconfig
has_library libxkbcommon-x11.so.0 | libxkbcommon-x11-0   | libxkbcommon-x11    | libxkbcommon-x11
has_library libX11-xcb.so.1       | libx11-xcb1          | libX11-xcb          | libx11
has_library libXcursor.so.1       | libxcursor1          | libXcursor          | libxcursor
has_library libXi.so.6            | libxi6               | libXi               | libxi
has_library libEGL.so.1           | libegl1              | libglvnd-egl        | libglvnd
has_library libvulkan.so.1        | libvulkan1           | vulkan-loader       | vulkan-icd-loader
'"$(vulkan_driver_for /sys/class/drm)"

# The tests' display is Xvfb, which no card's driver can draw on.
readonly TO_TEST='
has_software_driver | mesa-vulkan-drivers | mesa-vulkan-drivers  | vulkan-swrast
has_command Xvfb    | xvfb                | xorg-x11-server-Xvfb | xorg-server-xvfb
has_command weston  | weston              | weston               | weston
has_command xdotool | xdotool             | xdotool              | xdotool
has_command ps      | procps              | procps-ng            | procps-ng
has_command python3 | python3             | python3              | python'

readonly TO_PACKAGE='
has_command xz      | xz-utils | xz      | xz
has_command python3 | python3  | python3 | python'

readonly TO_NETWORK='
has_command ip      | iproute2 | iproute  | iproute2
has_command nft     | nftables | nftables | nftables
has_command python3 | python3  | python3  | python'

libfuzzer() { find /usr/lib -name "libclang_rt.fuzzer-$(uname -m).a" -print -quit | grep .; }
has_libfuzzer() { libfuzzer >/dev/null; }
readonly TO_FUZZ='
has_libfuzzer | libclang-rt-dev | compiler-rt | compiler-rt'

install_missing() {
    [[ $(uname) == Linux ]] || return 0
    local -a missing=() as_root=()
    local check apt dnf pacman
    while IFS='|' read -r check apt dnf pacman; do
        if [[ -z $check ]] || $check; then continue; fi
        if has_command dnf; then missing+=("${dnf// /}")
        elif has_command pacman; then missing+=("${pacman// /}")
        else missing+=("${apt// /}"); fi
    done <<<"$1"
    ((${#missing[@]})) || return 0

    echo "Blastmaze needs these system packages, and is installing them: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    if has_command dnf; then
        "${as_root[@]}" dnf install -y "${missing[@]}"
    elif has_command pacman; then
        "${as_root[@]}" pacman -S --needed --noconfirm "${missing[@]}"
    elif has_command apt-get; then
        "${as_root[@]}" apt-get update
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
    else
        echo "There is no apt-get, dnf or pacman here. Install your system's equivalents, then use cargo directly." >&2
        return 1
    fi
}
