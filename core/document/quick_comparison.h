#pragma once

#include "core/document/playback.h"

namespace marey {

/// Plays the marked span of an object as a blend of its two end poses, beside the real thing.
/// The document changes only when it is applied.
class QuickComparison : public QObject {
public:
    QuickComparison(Document& document, Playback& playback, QObject* parent = nullptr);

    bool canStart() const;

    bool isShown() const { return object_ != ObjectId::None; }

    void start();
    void stop();
    void apply();

private:
    const Object* subject() const;
    std::optional<Preview> preview() const;
    void refresh();

    Document& document_;
    Playback& playback_;
    ObjectId object_ = ObjectId::None;
};

} // namespace marey
