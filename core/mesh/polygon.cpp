#include "core/mesh/polygon.h"

#include "core/base/shared.h"

#include <numeric>

namespace marey {

Vec3 polygonNormal(std::span<const Vec3> corners) {
    Vec3 sum = Vec3::Zero();
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        sum += (corners[corner - 1] - corners[0]).cross(corners[corner] - corners[0]);
    return sum.normalized();
}

std::vector<std::array<int, 3>> triangulated(std::span<const Vec3> corners) {
    // Looking for ears takes the square of the corners, or worse.
    constexpr std::size_t mostSearched = 2000;
    const Vec3 normal = polygonNormal(corners);
    const auto turnsLeft = [&](int a, int b, int c) {
        return normal.dot((corners[b] - corners[a]).cross(corners[c] - corners[a])) >= 0;
    };
    std::vector<int> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    const auto isEar = [&](int a, int b, int c) {
        return turnsLeft(a, b, c) && std::ranges::none_of(left, [&](int other) {
                   return corners[other] != corners[a] && corners[other] != corners[b] &&
                          corners[other] != corners[c] && turnsLeft(a, b, other) && turnsLeft(b, c, other) &&
                          turnsLeft(c, a, other);
               });
    };
    std::vector<std::array<int, 3>> triangles;
    for (int at = 1, tries = 0; left.size() > 3 && left.size() <= mostSearched && tries < countOf(left);) {
        const int count = countOf(left);
        const std::array triangle{left[(at + count - 1) % count], left[at], left[(at + 1) % count]};
        if (isEar(triangle[0], triangle[1], triangle[2])) {
            triangles.push_back(triangle);
            left.erase(left.begin() + at);
            tries = 0;
        } else {
            ++at;
            ++tries;
        }
        at %= countOf(left);
    }
    for (std::size_t corner = 2; corner < left.size(); ++corner)
        triangles.push_back({left[0], left[corner - 1], left[corner]});
    return triangles;
}

} // namespace marey
