//! The schema, the template and the reference in docs/ say the same thing.

use super::*;
use crate::level::keys::written;
use crate::rules::tests::seeded;

#[test]
fn the_keys_are_exactly_the_schemas_fields() {
    let json = serde_json::json!(Level::default());
    let mut fields = Vec::new();
    for (name, value) in json.as_object().unwrap() {
        match value.as_object().filter(|_| name != "seat") {
            Some(inner) => fields.extend(inner.keys().map(|key| (name.as_str(), key.as_str()))),
            None => fields.push(("", name.as_str())),
        }
    }
    let mut keys: Vec<_> = KEYS.iter().map(|key| (key.heading, key.name)).collect();
    fields.sort_unstable();
    keys.sort_unstable();
    assert_eq!(keys, fields);
}

#[test]
fn the_reference_has_every_key_with_its_default_and_range() {
    let (page, defaults) = (include_str!("../../../docs/level-reference.md"), Level::default().to_json());
    let expected = KEYS.iter().map(|key| {
        let default = key.of(&defaults);
        let default = if default.is_null() { "none".to_owned() } else { format!("`{}`", written(default)) };
        let heading = if key.heading.is_empty() { "top".to_owned() } else { format!("`[{}]`", key.heading) };
        format!("| {heading} | `{}` | {default} | {}. | {} |", key.name, key.purpose(), key.kind.allowed())
    });
    let rows = page.lines().filter(|line| line.starts_with("| top") || line.starts_with("| `["));
    let (rows, expected) = (Vec::from_iter(rows).join("\n"), Vec::from_iter(expected).join("\n"));
    assert!(rows == expected, "the table in docs/level-reference.md should be:\n{expected}");
}

#[test]
fn the_reference_has_every_key_of_monsters_and_events() {
    for keys in [&keys::BROOD_KEYS[..], &keys::EVENT_KEYS] {
        let rows = keys
            .iter()
            .map(|key| format!("| `{}` | {}. | {} |\n", key.name, key.purpose(), key.kind.allowed()));
        let table = String::from_iter(rows);
        assert!(
            include_str!("../../../docs/level-reference.md").contains(&table),
            "the reference should have:\n{table}"
        );
    }
}

#[test]
fn the_template_has_every_key_and_its_sample_layout_works() {
    let text = template(&Level::default());
    for key in KEYS
        .iter()
        .filter(|key| !["monsters", "events", "seat"].contains(&key.name))
        .chain(&crate::level::keys::BROOD_KEYS[..2])
    {
        assert!(
            text.contains(&key.kind.allowed()) && text.contains(&format!("{} = ", key.name)),
            "{}",
            key.name
        );
    }
    let sample = text[text.find("# layout =").unwrap()..text.find("\n[ground]").unwrap()]
        .replace("\n# ", "\n")
        .replace("\nA second drawing", "\n# ");
    let (drawn, warnings) = parse("sample.toml", format!("[map]\n{}", &sample[2..]).as_bytes()).unwrap();
    assert_eq!((drawn.recipe().max_seats(), warnings.messages.len()), (8, 0));
}

#[test]
fn bundled_levels_have_a_description_and_no_warnings() {
    let bundled: Vec<_> =
        library::all().into_iter().filter(|source| source.origin != library::Origin::User).collect();
    assert!(bundled.len() >= 16);
    for source in bundled {
        let (level, warnings) = source.load().unwrap();
        assert!(
            warnings == Report::default() && !level.description.is_empty(),
            "{}: {warnings}",
            source.name
        );
    }
}

#[test]
fn every_example_in_the_docs_passes_check_without_a_warning() {
    let pages = crate::files::with_extension("docs".as_ref(), "md").into_iter().chain(["README.md".into()]);
    let pages = Vec::from_iter(pages.map(|page| std::fs::read_to_string(page).unwrap()));
    let examples = Vec::from_iter(pages.iter().flat_map(|page| page.split("```toml\n").skip(1)));
    assert!(examples.len() >= 6);
    for example in examples.into_iter().map(|rest| rest.split("```").next().unwrap()) {
        let mut found = diagnostic::Diagnostics::default();
        if example.contains("stages = ") {
            pack::Manifest::read(example, &mut found);
        } else {
            found = parse::inspect(Seats::OfFile, example).found;
        }
        assert_eq!(found.0, [], "{example}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_level_written_out_reads_back_the_same(text in any_file()) {
        let read = parse("any.toml", text.as_bytes());
        prop_assume!(read.is_ok());
        let (original, _) = read.unwrap();
        prop_assert_eq!(level(&template(&original)), original);
    }
}
