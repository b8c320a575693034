#pragma once

#include "ui/render/stage_drawer.h"
#include "ui/render/survey.h"

namespace marey {

/// Draws the depth, the normal and the object at each pixel, and works out occlusion from those.
class Surveyor {
public:
    /// What is surveyed, of the stage that is uploaded.
    struct Subject {
        QSize size;
        QMatrix4x4 toClip;
        bool ground;
        /// What is less opaque is left out.
        double threshold;
    };

    Surveyor(Gl& gl, StageDrawer& stage) : gl_(gl), stage_(stage) {}

    /// Both leave their result bound to its texture unit. Occlusion has half the picture's size.
    void survey(const Subject& subject);
    void occlude(const Subject& subject);

    Survey read(const Subject& subject);

private:
    using Target = std::optional<QOpenGLFramebufferObject>;

    void surveyInto(Target& target, QSize size, Pass pass, const Subject& subject);
    /// Runs a shader over one target, which it then binds as the occlusion.
    void filterInto(Target& target, QSize size, GLenum format, const QString& fragment, const QString& switches = {});

    Gl& gl_;
    StageDrawer& stage_;
    Target whole_;
    Target half_;
    Target grainy_;
    Target streaked_;
    Target smooth_;
};

} // namespace marey
