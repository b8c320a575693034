#pragma once

#include "core/base/progress.h"
#include "core/io/text/files.h"
#include "core/io/text/scanner.h"
#include "core/skeleton/take.h"

namespace marey {

/// Turns rows of numbers, one row a frame, into dense tracks.
class RowCollector {
public:
    RowCollector(const Skeleton& skeleton, std::span<const Column> columns, std::size_t likelyFrames);

    void add(std::span<const double> row);
    TrackSet finish(double rate);

private:
    struct Growing {
        Track track;
        /// For each channel of the track, its column, or -1.
        std::array<int, 3> columns{-1, -1, -1};
        std::vector<double> values{};
    };

    std::map<TrackId, Growing> tracks_;
    int frames_ = 0;
};

/// Hands out a dense take's numbers as files hold them. It points into the take, which must outlive it.
class RowSource {
public:
    RowSource(const Take& dense, std::span<const Column> columns);

    double at(int frame, int column) const { return cursors_[column].first[frame * cursors_[column].stride]; }

private:
    struct Cursor {
        const double* first;
        int stride;
    };

    std::vector<Cursor> cursors_;
};

/// Appends a space and a channel value: exactly as read if it has few digits, as a file's values do, otherwise to nine
/// places.
void appendValue(std::string& text, double value);
void appendValues(std::string& text, const Vec3& values);

/// Throws once a take being read grows past the limits.
void checkTakeSize(const Scanner& scanner, std::size_t columns, int frames);

/// Throws unless another joint, below `parent`, is within the limits.
void checkSkeletonSize(const Scanner& scanner, const Skeleton& skeleton, int parent);

/// The cause, for a skeleton past the limit.
QString tooManyJoints();

} // namespace marey
