#include "ui/render/surveyor.h"

namespace marey {

void Surveyor::surveyInto(Target& target, QSize size, Pass pass, const Subject& subject) {
    const GLuint texture = gl_.drawInto(target, size, GL_RGBA32F);
    constexpr std::array<float, 4> sky{0, 0, Survey::skyDepth, 0};
    gl_.glClearBufferfv(GL_COLOR, 0, sky.data());
    gl_.glClear(GL_DEPTH_BUFFER_BIT);
    if (subject.ground)
        gl_.cover("ground", " GROUND SURVEYED");
    stage_.drawMeshes(
        bitOf(pass),
        {.fragment = "survey", .toClip = subject.toClip, .opacities = {static_cast<float>(subject.threshold), 1}});
    gl_.bind(Unit::Survey, GL_TEXTURE_2D, texture);
}

void Surveyor::survey(const Subject& subject) {
    surveyInto(whole_, subject.size, Pass::Surveyed, subject);
    stage_.drawImpostors(bitOf(Pass::Surveyed), " SURVEYED", subject.toClip);
}

void Surveyor::filterInto(Target& target, QSize size, GLenum format, const QString& fragment, const QString& switches) {
    const GLuint texture = gl_.drawInto(target, size, format);
    gl_.cover(fragment, switches);
    // Only the last is read between its texels.
    gl_.bind(Unit::BaseTexture, GL_TEXTURE_2D, texture);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl_.glTexParameteri(GL_TEXTURE_2D, filter, &target == &smooth_ ? GL_LINEAR : GL_NEAREST);
    gl_.bind(Unit::Occlusion, GL_TEXTURE_2D, texture);
}

void Surveyor::occlude(const Subject& subject) {
    const QSize size((subject.size.width() + 1) / 2, (subject.size.height() + 1) / 2);
    surveyInto(half_, size, Pass::Occluding, subject);
    gl_.glDisable(GL_DEPTH_TEST);
    filterInto(grainy_, size, GL_RG32F, "occlude");
    filterInto(streaked_, size, GL_RG32F, "blur");
    filterInto(smooth_, size, GL_R8, "blur", " LAST");
    gl_.glEnable(GL_DEPTH_TEST);
}

Survey Surveyor::read(const Subject& subject) {
    survey(subject);
    Survey found{subject.size, {}, {}};
    std::vector<std::array<float, 4>> row(subject.size.width());
    for (int y = subject.size.height() - 1; y >= 0; --y) {
        gl_.glReadPixels(0, y, countOf(row), 1, GL_RGBA, GL_FLOAT, row.data());
        for (const auto& [normalX, normalY, depth, object] : row) {
            found.depths.push_back(depth);
            found.objects.push_back(static_cast<ObjectId>(roundToInt(object)));
        }
    }
    return found;
}

} // namespace marey
