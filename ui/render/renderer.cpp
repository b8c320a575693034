#include "ui/render/renderer.h"

#include "core/math/colour.h"
#include "ui/render/scene_block.h"
#include "ui/widgets/colours.h"

#include <algorithm>

namespace marey {

namespace {

/// A see-through texture hides what is behind it from this opacity on.
constexpr float nearlyOpaque = 0.99F;

Economy economyOf(const RenderOptions& options) {
    constexpr std::array tolerances{1.5, 0.8, 0.3};
    return {tolerances[static_cast<std::size_t>(options.quality)], options.economises};
}

} // namespace

Renderer::Drawing::Drawing(const Picture& shown, const RenderOptions& wanted)
    : picture(shown), options(wanted), projection(shown.viewpoint, Vec2(wanted.size.width(), wanted.size.height())),
      toClip(toQt(projection.clipMatrix())), daylight(daylightOf(shown.frame, shown.variation)),
      lamps(lampsOf(shown.frame, shown.variation)), sun(projection, daylight.direction, shown.variation.pixel) {}

QString Renderer::Drawing::lighting(bool shaded) const {
    if (isFlat())
        return " STUDIO";
    return switchIf(!lamps.empty(), "LAMPS") + switchIf(shaded && daylight.shadows, "SUN_SHADOWS") +
           switchIf(shaded && std::ranges::any_of(lamps, castsShadows), "SPOT_SHADOWS") +
           switchIf(options.quality == Quality::Normal, "SOFT_SHADOWS") + switchIf(shaded && isOccluded, "OCCLUDED");
}

Surveyor::Subject Renderer::Drawing::subject() const {
    return {options.size, toClip, picture.frame.environment.ground && !isFlat(), picture.variation.threshold};
}

Renderer::Renderer() {
    vertexArray_.create();
    for (QOpenGLBuffer* buffer : {&block_, &lines_}) {
        buffer->create();
        buffer->setUsagePattern(QOpenGLBuffer::StreamDraw);
    }
}

void Renderer::prepare(const Drawing& drawing) {
    const Environment& environment = drawing.picture.frame.environment;
    Stage stage = stager_.stage(drawing.picture, drawing.projection, drawing.sun, economyOf(drawing.options));
    SceneBlock block{};
    block.setView(drawing.projection);
    block.setDaylight(drawing.daylight, environment);
    block.setSlices(drawing.sun, stage.passes);
    block.setLamps(drawing.lamps, environment.exposure, stage.passes);
    block.grain = static_cast<float>(drawing.picture.variation.grain);
    block.dither = drawing.options.quality == Quality::Draft || drawing.isFlat() ? 0 : 1.0F / 255;
    block.gridStrength = drawing.options.grid ? 1 : 0;
    block_.bind();
    block_.allocate(&block, sizeof(block));
    gl_.glBindBufferBase(GL_UNIFORM_BUFFER, 0, block_.bufferId());
    stage_.upload(std::move(stage));

    for (const GLenum state : {GL_BLEND, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_CULL_FACE})
        gl_.glDisable(state);
    gl_.glEnable(GL_MULTISAMPLE);
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glDepthFunc(GL_LEQUAL);
    gl_.glDepthMask(GL_TRUE);
    gl_.glStencilMask(0xff);
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_.glClearColor(0, 0, 0, 0);
}

Survey Renderer::survey(const Picture& picture, const RenderOptions& options) {
    const QOpenGLVertexArrayObject::Binder binder(&vertexArray_);
    const Drawing drawing(picture, options);
    prepare(drawing);
    Surveyor::Subject subject = drawing.subject();
    subject.ground &= !options.transparent;
    return surveyor_.read(subject);
}

void Renderer::draw(const Picture& picture, const RenderOptions& options) {
    GLint target = 0;
    gl_.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    const QOpenGLVertexArrayObject::Binder binder(&vertexArray_);
    Drawing drawing(picture, options);
    prepare(drawing);
    drawing.isOccluded = !drawing.isFlat() && options.quality != Quality::Draft &&
                         picture.frame.environment.occlusion > 0 && stage_.has(bitOf(Pass::Occluding));
    shadows_.draw(stage_, drawing.sun, drawing.lamps, picture.variation.threshold);
    if (drawing.isOccluded)
        surveyor_.occlude(drawing.subject());
    if (picture.frame.environment.outlines)
        surveyor_.survey(drawing.subject());

    gl_.drawInto(target, options.size);
    gl_.glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | (options.transparent ? GL_COLOR_BUFFER_BIT : 0));
    const QString lighting = drawing.lighting();
    stage_.drawMeshes(bitOf(Pass::Opaque), {"mesh", lighting, drawing.toClip, {nearlyOpaque, 1}});
    const QString plain = QString(lighting).remove(" SOFT_SHADOWS").remove(" OCCLUDED");
    stage_.drawMeshes(bitOf(Pass::Small), {"mesh", plain + " SMALL", drawing.toClip, {nearlyOpaque, 1}});
    stage_.drawImpostors(bitOf(Pass::Small), plain + " LIT", drawing.toClip);
    // The ground writes no depth, so that a take that sinks below it stays in sight.
    gl_.glDepthMask(GL_FALSE);
    drawBackdrop(drawing);
    gl_.glEnable(GL_BLEND);
    stage_.drawBlended({"mesh", QString(lighting).remove(" OCCLUDED"), drawing.toClip, {0, nearlyOpaque}});
    if (picture.frame.environment.outlines)
        drawInk(drawing);
    drawOverlays(drawing);
    gl_.glDepthMask(GL_TRUE);
    gl_.glFrontFace(GL_CCW);
    lines_.release();
}

void Renderer::drawBackdrop(const Drawing& drawing) {
    const Picture& picture = drawing.picture;
    const RenderOptions& options = drawing.options;
    if (drawing.isFlat())
        return options.transparent ? void() : drawPaper(picture.viewpoint);
    std::vector<Plate> plates = picture.frame.plates;
    std::erase_if(plates, [&](const Plate& plate) { return plate.camera != picture.camera || options.transparent; });
    const bool hasGround = picture.frame.environment.ground;
    const bool showsGround = hasGround && !options.transparent && plates.empty();
    if (!options.transparent)
        gl_.cover("sky", switchIf(showsGround, "BESIDE_GROUND"));
    gl_.enable(GL_BLEND, !showsGround);
    for (const Plate& plate : plates)
        drawPlate(plate, drawing);
    if (hasGround || options.grid)
        gl_.cover("ground", " GROUND" + drawing.lighting(hasGround && picture.viewpoint.position.y() > 0) +
                                switchIf(!showsGround, "UNSEEN") + switchIf(options.grid, "GRID"));
}

void Renderer::drawPaper(const Viewpoint& eye) {
    QOpenGLShaderProgram& program = gl_.use("backdrop", "plan");
    for (const auto& [name, way] : {std::pair{"acrossColour", 0}, std::pair{"upwardColour", 1}}) {
        Eigen::Index axis = 0;
        (eye.rotation * Vec3::Unit(way)).cwiseAbs().maxCoeff(&axis);
        const QColor& colour = axisColours[axis];
        program.setUniformValue(name, QVector3D(colour.redF(), colour.greenF(), colour.blueF()));
    }
    gl_.cover("plan");
}

void Renderer::drawPlate(const Plate& plate, const Drawing& drawing) {
    const QSizeF size = stage_.bindTexture(*plate.mesh);
    if (size.isEmpty())
        return;
    const QSizeF whole = drawing.options.size;
    const Eigen::Vector4f tint = withOpacity(toLinear(plate.colour.head<3>().cast<double>()), plate.colour.w());
    QOpenGLShaderProgram& program = gl_.use("backdrop", "plate");
    program.setUniformValue("share", drawing.picture.gate *
                                         QPointF(size.width() / size.height() * whole.height() / whole.width(), 1));
    program.setUniformValue("tint", tint.x(), tint.y(), tint.z(), tint.w());
    gl_.cover("plate");
}

void Renderer::drawInk(const Drawing& drawing) {
    const double width =
        drawing.picture.frame.environment.outlineWidth * drawing.picture.gate * drawing.options.size.height() / 720;
    gl_.use("backdrop", "ink").setUniformValue("lineWidth", static_cast<float>(width));
    gl_.glDisable(GL_DEPTH_TEST);
    gl_.cover("ink");
    gl_.glEnable(GL_DEPTH_TEST);
}

void Renderer::drawOverlays(const Drawing& drawing) {
    const Shading studio{"mesh", " STUDIO", drawing.toClip};
    gl_.glDepthMask(GL_TRUE);
    stage_.drawMeshes(bitOf(Pass::Guides), studio);
    gl_.glDepthMask(GL_FALSE);
    // Where a ghost coincides with the real thing, the real thing shows.
    gl_.glPolygonOffset(1, 4);
    gl_.glEnable(GL_POLYGON_OFFSET_FILL);
    stage_.drawGhosts(studio);
    gl_.glDisable(GL_POLYGON_OFFSET_FILL);
    drawLines(drawing);
    if (stage_.has(bitOf(Pass::Bones))) {
        gl_.glDepthMask(GL_TRUE);
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
        stage_.drawMeshes(bitOf(Pass::Bones), studio);
    }
    gl_.glDisable(GL_DEPTH_TEST);
    drawOutline(Pass::FaintlyOutlined, 0.4, drawing);
    drawOutline(Pass::Outlined, 1, drawing);
}

void Renderer::drawLines(const Drawing& drawing) {
    const QSize size = drawing.options.size;
    const double width = 1.5 * drawing.options.pixelRatio;
    lines_.bind();
    for (const Shared<Lines>& lines : drawing.picture.frame.lines) {
        QOpenGLShaderProgram& program = gl_.use("line", "line");
        program.setUniformValue("toClip", drawing.toClip);
        program.setUniformValue("halfWidth", QPointF(width / size.width(), width / size.height()));
        program.setUniformValue("flatColour", premultiplied(lines->colour));
        lines_.allocate(lines->points.data(), bytesOf(lines->points));
        for (const GLuint end : {0, 1})
            gl_.attribute(end, 3, 2 * sizeof(Eigen::Vector3f), end * sizeof(Eigen::Vector3f), true);
        gl_.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, countOf(lines->points) / 2);
    }
    gl_.disableAttributes();
}

void Renderer::drawOutline(Pass pass, double opacity, const Drawing& drawing) {
    if (!stage_.has(bitOf(pass)))
        return;
    // The objects mask their own pixels, unseen. Then four copies, a little aside, colour those around them once.
    gl_.glClear(GL_STENCIL_BUFFER_BIT);
    gl_.glEnable(GL_STENCIL_TEST);
    gl_.glStencilFunc(GL_EQUAL, 0, 0xff);
    gl_.glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    const Vec2 step = 3 * drawing.options.pixelRatio * drawing.projection.size().cwiseInverse();
    for (const Vec2& side : {Vec2(0, 0), Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
        const Affine aside(Eigen::Translation3d(side.x() * step.x(), side.y() * step.y(), 0));
        stage_.drawMeshes(bitOf(pass),
                          {.fragment = "flat",
                           .toClip = toQt(aside.matrix()) * drawing.toClip,
                           .colour = premultiplied(withOpacity(selectionColour, side.isZero() ? 0 : opacity))});
    }
    gl_.glDisable(GL_STENCIL_TEST);
}

} // namespace marey
