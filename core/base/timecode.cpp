#include "core/base/timecode.h"

#include "core/base/time.h"

namespace marey {

namespace {

/// The whole rate that it is a thousandth slower than; 0 if there is none.
int nominalOf(double rate) {
    for (const int nominal : {24, 30, 48, 60, 120})
        if (std::abs(rate - nominal / 1.001) < 0.005)
            return nominal;
    return 0;
}

} // namespace

double exactRate(double rate) {
    return nominalOf(rate) == 0 ? rate : nominalOf(rate) * 1000.0 / 1001;
}

QString rateText(double rate) {
    return nominalOf(rate) == 0 ? QString::number(rate, 'g', 12) : QString::number(1000 * nominalOf(rate)) + "/1001";
}

bool dropsFrames(double rate) {
    return nominalOf(rate) == 30 || nominalOf(rate) == 60;
}

int firstHour(double rate) {
    return roundToInt(3600 * (dropsFrames(rate) ? exactRate(rate) : std::round(rate)));
}

QString timecodeOf(int frame, double rate) {
    if (frame < 0)
        return '-' + timecodeOf(-frame, rate);
    const int second = std::max(roundToInt(rate), 1);
    if (dropsFrames(rate)) {
        // Each minute but every tenth begins this many numbers late.
        const int skipped = second / 15;
        const int tenMinutes = 600 * second - 9 * skipped;
        const int minutes = std::max(frame % tenMinutes - skipped, 0) / (60 * second - skipped);
        frame += skipped * (9 * (frame / tenMinutes) + minutes);
    }
    const int seconds = frame / second;
    return QString::asprintf("%02d:%02d:%02d%c%02d", seconds / 3600, seconds / 60 % 60, seconds % 60,
                             dropsFrames(rate) ? ';' : ':', frame % second);
}

} // namespace marey
