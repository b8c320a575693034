#include "ui/render/average.h"

#include "core/math/colour.h"

#include <tbb/parallel_for.h>

namespace marey {

namespace {

using Bytes = Eigen::Array<uchar, 4, 1>;

/// The light of each sRGB byte.
const std::array<float, 256>& lightOfBytes() {
    static const auto table = [] {
        std::array<float, 256> lights{};
        for (int byte = 0; byte < countOf(lights); ++byte)
            lights[byte] = static_cast<float>(toLinear(Vec3::Constant(byte / 255.0)).x());
        return lights;
    }();
    return table;
}

Eigen::Array4f lightOf(const Bytes& pixel, const std::array<float, 256>& lights) {
    const int alpha = pixel.w();
    if (alpha == 255)
        return {lights[pixel.x()], lights[pixel.y()], lights[pixel.z()], 1};
    const Eigen::Array4i straight = ((255 * pixel.cast<int>() + alpha / 2) / std::max(alpha, 1)).min(255);
    return Eigen::Array4f(lights[straight.x()], lights[straight.y()], lights[straight.z()], 1) *
           (static_cast<float>(alpha) / 255);
}

Bytes bytesOfLight(const Eigen::Array4f& light) {
    const Vec3 colour = toSrgb((light.head<3>() / std::max(light.w(), 1e-6F)).cast<double>());
    return (withOpacity(colour, 1).array() * (255 * light.w())).round().cast<uchar>();
}

} // namespace

void Average::add(const QImage& image) {
    size_ = image.size();
    format_ = image.format();
    sums_.resize(static_cast<std::size_t>(size_.width()) * size_.height(), Eigen::Array4f::Zero());
    const std::array<float, 256>& lights = lightOfBytes();
    const uchar* bytes = image.constBits();
    for (Eigen::Array4f& sum : sums_) {
        sum += lightOf(Bytes::Map(bytes), lights);
        bytes += sizeof(Bytes);
    }
    ++count_;
}

QImage Average::image() const {
    QImage mean(size_, format_);
    uchar* bytes = mean.bits();
    tbb::parallel_for(std::size_t{0}, sums_.size(), [&](std::size_t pixel) {
        Bytes::Map(bytes + pixel * sizeof(Bytes)) = bytesOfLight(sums_[pixel] / static_cast<float>(count_));
    });
    return mean;
}

QImage averageOfDraws(OffscreenRenderer& renderer, int draws, const std::function<Picture(const Variation&)>& compose,
                      const std::function<void(const Average&)>& added) {
    Average average;
    renderer.submit(compose(variationOf(0, draws)));
    for (int next = 1; next <= draws; ++next) {
        if (next < draws)
            renderer.submit(compose(variationOf(next, draws)));
        average.add(renderer.collect());
        added(average);
    }
    return average.image();
}

} // namespace marey
