#include "core/view/variation.h"

namespace marey {

namespace {

/// The digits of a number, mirrored about the point.
double radicalInverse(int number, int base) {
    double sum = 0;
    for (double weight = 1.0 / base; number > 0; number /= base, weight /= base)
        sum += weight * (number % base);
    return sum;
}

/// The middle of one of `draws` equal parts of the range from 0 to 1. Each draw has another, and each base gives
/// another order.
double stratum(int draw, int draws, int base) {
    const double own = radicalInverse(draw, base);
    int rank = 0;
    for (int other = 0; other < draws; ++other)
        rank += radicalInverse(other, base) < own ? 1 : 0;
    return (rank + 0.5) / draws;
}

/// Seeds of a sunflower, of which each fills an equal area.
Vec2 onDisc(double share, int draws) {
    const double angle = (share * draws - 0.5) * pi * (3 - std::sqrt(5.0));
    return std::sqrt(share) / 2 * Vec2(std::cos(angle), std::sin(angle));
}

} // namespace

const std::vector<Choice>& qualityChoices() {
    static const std::vector<Choice> choices{{"draft", QT_TRANSLATE_NOOP("Marey", "Draft")},
                                             {"normal", QT_TRANSLATE_NOOP("Marey", "Normal")},
                                             {"best", QT_TRANSLATE_NOOP("Marey", "Best")}};
    return choices;
}

Variation variationOf(int draw, int draws) {
    if (draws == 1)
        return {};
    const auto share = [&](int base) { return stratum(draw, draws, base); };
    const auto along = [&](double step) { return std::fmod(0.5 + step * draw, 1); };
    // Steps that are the inverse powers of the plastic number fill a square evenly.
    return {.moment = share(2) - 0.5,
            .pixel = {along(0.7548776662) - 0.5, along(0.5698402910) - 0.5},
            .lens = onDisc(share(3), draws),
            .light = onDisc(share(5), draws),
            .threshold = share(7),
            .grain = along(std::numbers::phi)};
}

Lens lensOf(double focalLength, double fStop, double focus) {
    const double metres = focalLength / 1000;
    const double sharp = std::max(focus, 2 * metres);
    // A real lens moves out to focus, which enlarges its blur. Ours keeps its field of view, and opens wider instead.
    return {fStop > 0 ? metres / fStop * sharp / (sharp - metres) : 0, sharp};
}

Viewpoint varied(const Projection& projection, const Lens& lens, const Variation& variation) {
    Viewpoint eye = projection.viewpoint();
    const Vec2 aside = eye.isFlat() ? Vec2(variation.pixel * projection.metresPerPixel(eye.position))
                                    : Vec2(lens.aperture * variation.lens);
    eye.position += eye.rotation * Vec3(aside.x(), aside.y(), 0);
    if (!eye.isFlat())
        eye.shift += variation.pixel / projection.focalPixels() - aside / lens.focus;
    return eye;
}

} // namespace marey
