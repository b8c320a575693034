#include "core/io/shot/palettes.h"

namespace marey {

namespace {

/// Colours that round to the same of `levels` shades of red, green and blue become their mean.
Palette paletteAt(int levels, std::span<const Vec3> colours) {
    Palette palette;
    std::map<std::array<int, 3>, int> places;
    std::vector<int> counts;
    for (const Vec3& colour : colours) {
        const Vec3 shades = colour * (levels - 1);
        const auto [entry, isNew] = places.try_emplace(
            {roundToInt(shades.x()), roundToInt(shades.y()), roundToInt(shades.z())}, countOf(places));
        if (isNew) {
            palette.colours.push_back(colour);
            counts.push_back(0);
        }
        Vec3& mean = palette.colours[entry->second];
        mean += (colour - mean) / ++counts[entry->second];
        palette.indices.push_back(entry->second);
    }
    return palette;
}

} // namespace

Vec3 Palette::mean() const {
    Vec3 sum = Vec3::Zero();
    for (const int index : indices)
        sum += colours[index];
    return sum / std::max(countOf(indices), 1);
}

Palette paletteOf(const Mesh& mesh) {
    std::vector<Vec3> colours;
    colours.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices)
        colours.emplace_back(vertex.colour.cast<double>());
    return paletteAt(256, colours);
}

Palette paletteOf(const ExportSource& source, Warnings& warnings) {
    // A skin is large anyway, so each walker can afford a colour of its own.
    const int most = source.model()->isSkinned() ? countOf(source.items()) : 1024;
    std::vector<Vec3> colours;
    std::ranges::transform(source.items(), std::back_inserter(colours), &ExportItem::colour);
    int levels = 256;
    Palette palette = paletteAt(levels, colours);
    while (countOf(palette.colours) > most)
        palette = paletteAt(levels /= 2, colours);
    if (levels < 256)
        warnings << Tr::tr("The boids of “%1” have so many colours that like ones were merged, into %2.")
                        .arg(source.name())
                        .arg(palette.colours.size());
    return palette;
}

} // namespace marey
