//! Settings are stored key by key, so that two instances never undo each other's choices.

use serde_json::{Map, Value};

use crate::Learning;

fn object(json: &str) -> Option<Map<String, Value>> {
    serde_json::from_str(json).ok()
}

/// The keys of the JSON object `after` that differ from `before`, and its version. One that has
/// gone is null.
///
/// ```
/// use surefoot_records::{changed_settings, merge_settings};
///
/// let changes = changed_settings(r#"{"a":1,"b":1}"#, r#"{"a":1,"b":2}"#);
/// assert_eq!(merge_settings(Some(r#"{"a":3,"b":1}"#), &changes), r#"{"a":3,"b":2}"#);
/// ```
pub fn changed_settings(before: &str, after: &str) -> String {
    let (before, after) = (object(before).unwrap_or_default(), object(after).unwrap_or_default());
    let mut changes = Map::new();
    for key in before.keys().chain(after.keys()) {
        if key == "version" || before.get(key) != after.get(key) {
            changes.insert(key.clone(), after.get(key).cloned().unwrap_or_default());
        }
    }
    serde_json::to_string(&changes).unwrap_or_default()
}

/// The `stored` settings with `changes` made to them. [`Learning`] is merged, never replaced.
pub fn merge_settings(stored: Option<&str>, changes: &str) -> String {
    let Some((mut merged, changed)) = stored.and_then(object).zip(object(changes)) else {
        return changes.to_owned();
    };
    let has_learning = changed.contains_key(Learning::KEY);
    merged.extend(changed);
    if has_learning {
        let mut learning = Learning::in_settings(stored);
        learning.merge(Learning::in_settings(Some(changes)));
        merged.insert(Learning::KEY.into(), serde_json::to_value(learning).unwrap_or_default());
    }
    serde_json::to_string(&merged).unwrap_or_default()
}
