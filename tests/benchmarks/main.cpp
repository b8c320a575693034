#include "ui/render/gl_context.h"
#include "ui/window/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    QSurfaceFormat::setDefaultFormat(marey::glFormat());
    // The windows must not read or write the user's own settings.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    marey::applyTheme(marey::Theme::Dark);
    benchmark::RunSpecifiedBenchmarks();
}
