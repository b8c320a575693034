#include "ui/render/gl_context.h"
#include "ui/window/theme.h"

#include <QApplication>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    QSurfaceFormat::setDefaultFormat(marey::glFormat());
    const QApplication application(argc, argv);
    marey::applyTheme(marey::Theme::Dark);
    benchmark::RunSpecifiedBenchmarks();
}
