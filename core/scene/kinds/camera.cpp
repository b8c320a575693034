#include "core/scene/kinds/camera.h"

#include "core/keys/key_edits.h"
#include "core/scene/scene.h"

namespace marey {

namespace {

/// Adds the same to a placement value and to all of its keys, so that it is `wanted` at `time`.
void shiftTo(Object& object, const char* key, double time, const Vec3& wanted) {
    const auto track = object.tracks.find({objectNode, key});
    if (track == object.tracks.end())
        return assignStaticValues(object, {{key, wanted}});
    track->second =
        offsetKeys(track->second, ChosenKeys::run(0, track->second.size()), wanted - valueAt(track->second, time));
}

/// The camera stays where it stands. But to follow one boid is to ride it: from just behind and above, looking the way
/// that it flies.
const RowEffects followEffects{[](RowChange& change) {
    auto& camera = std::get<Camera>(change.object.data);
    const Object* target = camera.follow.node == objectNode ? nullptr : change.scene.find(camera.follow.object);
    const Swarm* swarm = target ? target->as<Swarm>() : nullptr;
    change.keepsPose = !swarm;
    if (!swarm)
        return;
    const double played = playedTime(change.before, change.time);
    camera.ride = true;
    shiftTo(change.object, keys::position, played, swarm->size * Vec3(-3, 0.8, 0));
    shiftTo(change.object, keys::rotation, played, {-8, -90, 0});
}};

} // namespace

const ParamTable<Camera>& Camera::params() {
    constexpr const char* dampingHelp = QT_TRANSLATE_NOOP(
        "Marey", "Smooths the target's motion over this much of the past. The camera lags by half of it.");
    static const ParamTable<Camera> table{
        param(&Camera::focalLength, {.key = keys::focalLength,
                                     .label = QT_TRANSLATE_NOOP("Marey", "Focal length"),
                                     .help = QT_TRANSLATE_NOOP("Marey", "A longer lens sees less, and larger."),
                                     .unit = "mm",
                                     .min = 0.1,
                                     .max = 10'000,
                                     .step = 1,
                                     .keyable = true}),
        param(&Camera::sensorHeight,
              {.key = "sensor_height",
               .label = QT_TRANSLATE_NOOP("Marey", "Sensor height"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "With the focal length it gives the vertical field of view. A full-frame stills camera has 24 mm."),
               .unit = "mm",
               .min = 1,
               .max = 200,
               .step = 1}),
        param(&Camera::fStop,
              {.key = "f_stop",
               .label = QT_TRANSLATE_NOOP("Marey", "F-stop"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "A lower one blurs more of what is out of focus, at Best. At 0, all is sharp."),
               .min = 0,
               .max = 128,
               .step = 0.5,
               .keyable = true}),
        param(&Camera::focusDistance,
              {.key = "focus_distance",
               .label = QT_TRANSLATE_NOOP("Marey", "Focus distance"),
               .help = QT_TRANSLATE_NOOP("Marey", "How far ahead things are sharp, unless it focuses on something."),
               .unit = "m",
               .min = 0.05,
               .max = 1e6,
               .step = 0.25,
               .keyable = true}),
        param(&Camera::focus, {.key = "focus",
                               .label = QT_TRANSLATE_NOOP("Marey", "Focus on"),
                               .help = QT_TRANSLATE_NOOP("Marey", "What stays sharp. A character stands for its head."),
                               .link = Link::Shows}),
        param(&Camera::evenSpeed,
              {.key = "even_speed",
               .label = QT_TRANSLATE_NOOP("Marey", "Even speed"),
               .help = QT_TRANSLATE_NOOP("Marey", "Travel the path at one speed from its first key to its last, "
                                                  "whatever the times of the keys between.")}),
        param(&Camera::easing, {.key = "easing",
                                .label = QT_TRANSLATE_NOOP("Marey", "Easing"),
                                .help = QT_TRANSLATE_NOOP("Marey", "How the whole move begins and ends."),
                                .choices = {{"none", QT_TRANSLATE_NOOP("Marey", "None")},
                                            {"in", QT_TRANSLATE_NOOP("Marey", "Slow into the end")},
                                            {"out", QT_TRANSLATE_NOOP("Marey", "Slow out of the start")},
                                            {"both", QT_TRANSLATE_NOOP("Marey", "Slow at both ends")}}}),
        param(&Camera::aim,
              {.key = "aim",
               .label = QT_TRANSLATE_NOOP("Marey", "Aim at"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "What the camera keeps in the middle of the picture. Its own rotation then only gives the roll."),
               .link = Link::AimsAt}),
        param(&Camera::aimOffset,
              {.key = "aim_offset",
               .label = QT_TRANSLATE_NOOP("Marey", "Aim offset"),
               .help = QT_TRANSLATE_NOOP("Marey", "Aim this far from the target, along the scene's axes."),
               .unit = "m",
               .min = -1e7,
               .max = 1e7,
               .keyable = true}),
        param(&Camera::aimDamping, {.key = "aim_damping",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Aim damping"),
                                    .help = dampingHelp,
                                    .unit = "s",
                                    .min = 0,
                                    .max = 60}),
        param(&Camera::follow,
              {.key = "follow",
               .label = QT_TRANSLATE_NOOP("Marey", "Follow"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "What the camera travels with. Its Position is then the offset from that target."),
               .link = Link::Follows,
               .effects = &followEffects}),
        param(&Camera::followDamping, {.key = "follow_damping",
                                       .label = QT_TRANSLATE_NOOP("Marey", "Follow damping"),
                                       .help = dampingHelp,
                                       .unit = "s",
                                       .min = 0,
                                       .max = 60}),
        param(&Camera::ride, {.key = "ride",
                              .label = QT_TRANSLATE_NOOP("Marey", "Turn with it"),
                              .help = QT_TRANSLATE_NOOP("Marey", "Ride the followed target: take its rotation too."),
                              .keyable = true}),
        param(&Camera::shake,
              {.key = "shake",
               .label = QT_TRANSLATE_NOOP("Marey", "Shake"),
               .help = QT_TRANSLATE_NOOP("Marey", "How far it turns at the most, as if held in the hand."),
               .unit = "°",
               .min = 0,
               .max = 45,
               .keyable = true}),
        param(&Camera::shakeFrequency, {.key = "shake_frequency",
                                        .label = QT_TRANSLATE_NOOP("Marey", "Shake frequency"),
                                        .help = QT_TRANSLATE_NOOP("Marey", "How often the shake changes its way."),
                                        .unit = "Hz",
                                        .min = 0.01,
                                        .max = 100}),
        param(&Camera::shakeSeed,
              {.key = "shake_seed",
               .label = QT_TRANSLATE_NOOP("Marey", "Shake seed"),
               .help = QT_TRANSLATE_NOOP("Marey", "Another number gives another shake of the same kind."),
               .min = 0,
               .max = 1e6,
               .step = 1}),
        param(&Camera::navigationLock,
              {.key = keys::navigationLock,
               .label = QT_TRANSLATE_NOOP("Marey", "Navigation lock"),
               .help = QT_TRANSLATE_NOOP("Marey", "Navigating leaves this camera, and does not move it.")}),
        param(&Camera::keepOrigin,
              {.key = "keep_origin",
               .label = QT_TRANSLATE_NOOP("Marey", "Keep origin"),
               .help = QT_TRANSLATE_NOOP("Marey", "Behave as Bryce does: a new angle keeps the origin, and so moves "
                                                  "the camera. Otherwise the camera stays and the origin changes."),
               .hidden = true}),
        param(&Camera::bryceUnits, {.key = "bryce_units",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Units"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "How many Bryce units make a metre."),
                                    .unit = "/m",
                                    .min = 1e-3,
                                    .max = 1e6,
                                    .step = 10,
                                    .hidden = true})};
    return table;
}

double Camera::trackTime(const Object& object, double time) const {
    const Track* path = findTrack(object.tracks, {objectNode, keys::position});
    return path ? pacedTime(*path, time, easing, evenSpeed) : time;
}

bool isCamera(const Object& object) {
    return std::holds_alternative<Camera>(object.data);
}

const Camera& cameraOf(const Object& object) {
    const auto* camera = object.as<Camera>();
    return camera ? *camera : throw Error(Tr::tr("“%1” is not a camera.").arg(object.name));
}

} // namespace marey
