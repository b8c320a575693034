#include "core/document/quick_comparison.h"

#include "core/cleanup/rebuild.h"
#include "core/edit/character/posing.h"

namespace marey {

QuickComparison::QuickComparison(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback) {
    connect(&document, &Document::changed, this, [this](Change change) {
        if (isShown() && (change.scene || change.tools))
            refresh();
    });
}

const Object* QuickComparison::subject() const {
    return document_.currentObject() ? document_.currentObject() : document_.currentCharacter();
}

bool QuickComparison::canStart() const {
    return document_.tools().markedSpan() && subject() && !subject()->tracks.empty();
}

std::optional<Preview> QuickComparison::preview() const {
    const std::optional<TimeSpan> span = document_.tools().markedSpan();
    if (!span || !document_.scene().find(object_))
        return std::nullopt;
    const Method method{Interpolation::Linear,
                        document_.tools().quaternions ? RotationMode::Quaternion : RotationMode::Euler};
    return Preview{Tr::tr("%1 between the marks").arg(method.label()), method.colour(),
                   bridgeObject(document_.scene(), object_, *span, method.rotation), object_, true};
}

void QuickComparison::start() {
    if (!canStart())
        return;
    const SceneSettings& settings = document_.scene().settings;
    const TimeSpan span = document_.tools().markedSpan().value_or(TimeSpan{});
    object_ = subject()->id;
    refresh();
    playback_.setLoop(FrameRange{settings.frameAt(span.start), settings.frameAt(span.end)});
    document_.setPlayhead(span.start);
    playback_.setPlaying(true);
}

void QuickComparison::stop() {
    if (std::exchange(object_, ObjectId::None) == ObjectId::None)
        return;
    document_.setPreviews({});
    playback_.setLoop(std::nullopt);
}

void QuickComparison::apply() {
    const std::optional<Preview> shown = preview();
    stop();
    if (shown)
        document_.apply(Tr::tr("Interpolate Between Marks"), shown->scene, {document_.selection().nodes});
}

void QuickComparison::refresh() {
    if (std::optional<Preview> shown = preview())
        document_.setPreviews({std::move(*shown)});
    else
        stop();
}

} // namespace marey
