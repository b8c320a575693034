#pragma once

#include "ui/render/offscreen.h"

namespace marey {

/// The mean of some pictures' light, which is not that of their sRGB values.
class Average {
public:
    /// All have one size, and one of the formats that OffscreenRenderer gives, which the mean has too.
    void add(const QImage& image);
    QImage image() const;

    int count() const { return count_; }

private:
    QSize size_;
    QImage::Format format_ = QImage::Format_Invalid;
    int count_ = 0;
    /// Linear and premultiplied.
    std::vector<Eigen::Array4f> sums_;
};

/// Draws a picture so many times, each with its variation. `added` is called after each, and may throw to stop it; the
/// renderer is then of no more use.
QImage averageOfDraws(OffscreenRenderer& renderer, int draws, const std::function<Picture(const Variation&)>& compose,
                      const std::function<void(const Average&)>& added);

} // namespace marey
