#include "core/math/portable.h"

namespace marey {

Vec2 portableDirection(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double rest = toRadians(degrees - 90 * quarters);
    double cosine = 1;
    double sine = 1;
    for (int power = 16; power > 0; power -= 2) {
        cosine = 1 - cosine * (rest * rest / (power * (power - 1)));
        sine = 1 - sine * (rest * rest / (power * (power + 1)));
    }
    Vec2 direction(cosine, sine * rest);
    for (auto turns = static_cast<long long>(quarters) & 3; turns > 0; --turns)
        direction = Vec2(-direction.y(), direction.x());
    return direction;
}

double portableAngle(double y, double x) {
    if (x < 0)
        return std::copysign(180, y) - portableAngle(y, -x);
    if (y == 0)
        return 0;
    // Halving the angle three times brings its tangent below 0.2, where the series is short.
    double tangent = y / (std::sqrt(x * x + y * y) + x);
    for (int halving = 0; halving < 2; ++halving)
        tangent /= 1 + std::sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int power = 23; power > 0; power -= 2)
        sum = 1.0 / power - sum * tangent * tangent;
    return toDegrees(8 * tangent * sum);
}

} // namespace marey
