//! Reading stored JSON one value at a time, so that a bad value costs no other.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A value, and the names that lead to it.
pub struct Field<'a> {
    pub name: String,
    path: String,
    json: &'a Value,
}

/// What was wrong with the values that were passed over.
#[derive(Debug, Default)]
pub struct Salvage(pub Vec<String>);

impl<'a> Field<'a> {
    pub fn root(json: &'a Value) -> Self {
        Self { name: String::new(), path: String::new(), json }
    }
}

impl Salvage {
    pub fn refuse(&mut self, field: &Field, allowed: &str) {
        let written = field.json.to_string();
        let written = &written[..written.floor_char_boundary(40)];
        self.0.push(format!("`{}` is {written}, and must be {allowed}", super::escaped(&field.path)));
    }

    pub fn unknown(&mut self, field: &Field) {
        self.0.push(format!("there is nothing called `{}`", super::escaped(&field.path)));
    }

    pub fn value<T: DeserializeOwned>(&mut self, field: &Field, allowed: &str) -> Option<T> {
        self.checked(field, allowed, |_| true)
    }

    pub fn checked<T: DeserializeOwned>(
        &mut self,
        field: &Field,
        allowed: &str,
        is_allowed: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        let value = serde_json::from_value(with_whole_numbers(field.json)).ok().filter(is_allowed);
        if value.is_none() {
            self.refuse(field, allowed);
        }
        value
    }

    /// An object's fields. One that is null counts as left out.
    pub fn fields<'a>(&mut self, field: &Field<'a>) -> Vec<Field<'a>> {
        let Some(fields) = field.json.as_object() else {
            self.refuse(field, "names and values in { }");
            return Vec::new();
        };
        let dot = if field.path.is_empty() { "" } else { "." };
        let given = fields.iter().filter(|(_, json)| !json.is_null());
        given
            .map(|(name, json)| Field {
                name: name.clone(),
                path: format!("{}{dot}{name}", field.path),
                json,
            })
            .collect()
    }

    /// A list's entries, or none if there are not `count` of them and so no telling which is which.
    pub fn entries<'a>(&mut self, field: &Field<'a>, count: usize) -> Vec<Field<'a>> {
        let Some(entries) = field.json.as_array().filter(|entries| entries.len() == count) else {
            self.refuse(field, &format!("a list of {count}"));
            return Vec::new();
        };
        let entry =
            |(index, json)| Field { name: String::new(), path: format!("{}[{index}]", field.path), json };
        entries.iter().enumerate().map(entry).collect()
    }

    /// All of it in a sentence, if there is anything.
    pub fn summary(&self) -> Option<String> {
        let (shown, rest) = self.0.split_at(self.0.len().min(3));
        let more = if rest.is_empty() { String::new() } else { format!("; and {} more", rest.len()) };
        (!shown.is_empty()).then(|| shown.join("; ") + &more)
    }
}

/// Other programs write 30 as 30.0.
fn with_whole_numbers(json: &Value) -> Value {
    match json {
        Value::Array(entries) => entries.iter().map(with_whole_numbers).collect(),
        Value::Object(fields) => fields.iter().map(|(name, json)| (name, with_whole_numbers(json))).collect(),
        _ => json
            .as_f64()
            .filter(|number| number.fract() == 0.0)
            .map_or_else(|| json.clone(), |whole| (whole as i64).into()),
    }
}
