#pragma once

#include <QString>
#include <QStringList>

#include <benchmark/benchmark.h>

#include <functional>

namespace marey {

/// Times two pieces of work in turn, so that both meet the same machine. Reports each one's best time
/// in milliseconds, under its name, and the first divided by the second as "ratio".
void compare(benchmark::State& state, const char* firstName, const std::function<void()>& first, const char* secondName,
             const std::function<void()>& second);

double secondsFor(const std::function<void()>& work);

/// Runs a script of tests/data in Blender, and returns what it prints after "seconds…="; 0 if it does not.
double blenderSeconds(const QStringList& arguments, const QString& script = "blender_timing.py");

/// Work that runs a program, and throws if that fails.
std::function<void()> running(const QString& program, const QStringList& arguments);
/// The most memory that Marey takes with these arguments, by GNU time.
double peakMegabytes(const QStringList& arguments);

/// Assimp's 01_03.bvh, of 4,511 frames; and a copy with its rows ten times over.
QString shortTakePath();
QString longTakePath();

/// A folder that lasts as long as the run.
QString scratchPath(const QString& name);

} // namespace marey
