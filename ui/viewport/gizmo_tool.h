#pragma once

#include "core/view/composer.h"
#include "ui/viewport/gizmo.h"

namespace marey {

/// The selection's gizmo in one viewport, and what dragging it does to the document.
class GizmoTool {
public:
    GizmoTool(Document& document, const ViewState& view) : document_(document), view_(view) {}

    /// Empty if none shows.
    std::optional<Gizmo> gizmo(const Picture& picture, const Projection& projection) const;

    /// Takes hold of the handle under a pixel; false if there is none. With `copies`, a move drags copies away.
    bool grab(const Picture& picture, const Projection& projection, QPointF position, bool copies);

    std::optional<int> heldHandle() const { return held_ ? held_->gizmo.held() : std::nullopt; }

    /// For the undo step.
    QString label() const;
    /// `stepped` rounds it, or while snapping is on, does not. Throws if the edit is refused.
    void dragTo(QPointF position, bool stepped);

    void release() { held_.reset(); }

private:
    struct Held {
        Gizmo gizmo;
        /// None for a joint or a pin.
        std::vector<ObjectId> objects;
        bool copies;
        /// As it was before the drag.
        Frame frame;
        Projection projection;
        /// From the pointer to the pixel of the middle of the objects' underside.
        Vec2 toUnderside;
    };

    /// The selected objects that move by themselves: none is locked, or goes along with another.
    std::vector<ObjectId> movedObjects(ObjectId camera) const;
    /// The way that keeps the objects on the surface under the pointer or under them, or else `way` itself.
    Vec3 droppedWay(const Held& held, QPointF position, const Vec3& way, Gizmo::Rounding rounding) const;

    Document& document_;
    const ViewState& view_;
    std::optional<Held> held_;
};

} // namespace marey
