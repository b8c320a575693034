#pragma once

#include "core/edit/key_selection.h"

namespace marey {

/// Copied keys, which outlive the scene that they came from.
struct KeyClipboard {
    struct Entry {
        ObjectId object;
        /// Empty for the object itself. Joints are matched by name, so that keys paste onto another character.
        QString joint;
        QString key;
        /// Times count from the earliest copied key.
        Track keys;
        /// Metres in one of their units, if they are a take's lengths; otherwise 1.
        double unit;
    };

    std::vector<Entry> entries;
};

KeyClipboard copyKeys(const Scene& scene, const KeySelection& keys);

/// Pastes with the earliest key at a scene time. Keys of a single object go to `target`, if one is given.
/// Throws if no key has a track to go to.
KeyEdit pasteKeys(const Scene& scene, const KeyClipboard& clipboard, double time, ObjectId target = ObjectId::None);

/// Copies keys to the playhead's `time`, or to just after themselves if it stands on the first of them.
KeyEdit duplicateKeys(const Scene& scene, const KeySelection& keys, double time);

} // namespace marey
