#pragma once

#include <QString>

namespace marey {

/// The fraction that 23.976, 29.97, 59.94 and their like stand for; any other rate as it is.
double exactRate(double rate);
/// As ffmpeg reads it: "30000/1001", or a decimal.
QString rateText(double rate);

/// Whether its timecode skips numbers to keep up with the clock, as at 29.97 and 59.94.
bool dropsFrames(double rate);
/// The frame that has the timecode 01:00:00:00, on which an edit begins.
int firstHour(double rate);
/// HH:MM:SS:FF, with a semicolon before the frames where they are dropped.
QString timecodeOf(int frame, double rate);

} // namespace marey
