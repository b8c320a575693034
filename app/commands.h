#pragma once

#include "app/arguments.h"

namespace marey {

/// Each sub-command is in the file of its name; main.cpp lists them.
void runInfo(Arguments& arguments);
void runPositions(Arguments& arguments);
void runConvert(Arguments& arguments);
void runRender(Arguments& arguments);
void runExample(Arguments& arguments);

void runInterpolate(Arguments& arguments);
void runCompare(Arguments& arguments);
void runReport(Arguments& arguments);
void runReduce(Arguments& arguments);
void runClean(Arguments& arguments);
void runRetarget(Arguments& arguments);
void runSequence(Arguments& arguments);
void runWalk(Arguments& arguments);
void runEdit(Arguments& arguments);
void runParams(Arguments& arguments);
void runSwarm(Arguments& arguments);
void runCameraAim(Arguments& arguments);
void runCameraPath(Arguments& arguments);

struct TakeErrors;
QJsonObject errorsJson(const TakeErrors& errors);

} // namespace marey
