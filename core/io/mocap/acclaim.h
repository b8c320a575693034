#pragma once

#include "core/base/progress.h"
#include "core/io/text/scanner.h"
#include "core/skeleton/take.h"

namespace marey {

/// Commas and parentheses count as spaces in ASF and AMC, and # starts a comment.
constexpr Scanner::Syntax acclaimSyntax{.separators = ",()", .hashComments = true};

/// Metres in one unit of an ASF whose `length` is 1.
constexpr double acclaimInch = 0.0254;

/// The comment in which an AMC that we write notes its rate.
constexpr std::string_view amcRateComment = "# Frame rate:";

struct Asf {
    /// The skeleton at rest, with its unit.
    Take take;
    /// The unit of angles, unless an AMC says otherwise. The skeleton's own are in degrees by now.
    bool radians = false;
};

/// Reads ASF text; `file` is for messages.
Asf parseAsf(std::string_view text, const QString& file);

/// Reads AMC text onto a skeleton. Frames follow each other, whatever their numbers.
Take parseAmc(std::string_view text, const QString& file, const Asf& asf, Warnings& warnings);

/// The ASF beside an AMC: one with the same stem, else the same leading number or prefix, else the only one.
/// Empty if there is none, or no telling which.
QString findSkeletonBeside(const QString& amcPath);

/// An AMC whose skeleton was not found; the editor answers by asking for it.
class MissingSkeleton : public Error {
public:
    using Error::Error;
};

/// An export would replace a different skeleton; the editor answers by asking whether to.
class SkeletonInTheWay : public Error {
public:
    using Error::Error;
};

/// Writes any take's skeleton.
void writeAsf(const Take& take, const QString& path, Warnings& warnings);

/// Writes any take, and its ASF unless the look-up beside `path` already finds that skeleton.
/// A different ASF of the same name is replaced only with `force`.
void writeAmc(const Take& take, const QString& path, bool force, Warnings& warnings, const Progress& progress = {});

} // namespace marey
