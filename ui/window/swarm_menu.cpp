#include "ui/window/swarm_menu.h"

#include "core/edit/edits.h"
#include "core/edit/swarm_edits.h"
#include "core/evaluate/baking.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/dialogs/swarm_dialog.h"

namespace marey {

SwarmMenu::SwarmMenu(const Editor& editor) : Menu(Tr::tr("&Swarm"), editor) {
    add(
        {"swarm.properties", Tr::tr("Swarm &Properties…"), "Ctrl+B", "swarm"}, [this] { showProperties(); },
        [this] { return chosen() != nullptr; });
    add({"swarm.freeze", Tr::tr("&Freeze")}, [this] { freeze(); }, [this] { return chosen() && !isFrozen(*chosen()); });
    add(
        {"swarm.unfreeze", Tr::tr("&Unfreeze")},
        [this] { document().apply(Tr::tr("Unfreeze"), unfreezeSwarm(document().now(), chosen()->id)); },
        [this] { return chosen() && isFrozen(*chosen()); });
    addSeparator();
    add(
        {"swarm.nextBoid", Tr::tr("Select the &Next Boid"), "N"},
        [this] {
            const NodeRef current = document().selection().current();
            document().selectNodes(
                {{chosen()->id, current.object == chosen()->id ? (current.node + 1) % nodeCount(*chosen()) : 0}});
        },
        [this] { return chosen() != nullptr; });
    addBoidActions();
}

void SwarmMenu::addBoidActions() {
    const auto hasBoids = [this] { return !selectedBoids().empty(); };
    add(
        {"swarm.hideBoids", Tr::tr("&Hide Selected Boids")},
        [this] { document().apply(Tr::tr("Hide Boids"), withBoidsHidden(scene(), selectedBoids())); }, hasBoids);
    add(
        {"swarm.showBoids", Tr::tr("&Show Hidden Boids")},
        [this] { document().apply(Tr::tr("Show Boids"), withBoidsShown(scene(), chosen()->id)); },
        [this] { return chosen() && std::ranges::any_of(chosen()->as<Swarm>()->boids, &BoidEdit::hidden); });
    add({"swarm.makeCharacter", Tr::tr("Make the Boid a &Character")}, [this] { makeCharacter(); }, hasBoids);
}

std::vector<NodeRef> SwarmMenu::selectedBoids() const {
    std::vector<NodeRef> boids = document().selection().nodes;
    std::erase_if(boids, [&](NodeRef node) { return !isBoid(scene(), node); });
    return boids;
}

void SwarmMenu::makeCharacter() {
    editor().applyLater(
        Tr::tr("Make a Character"),
        [known = document().caches(), boid = selectedBoids().back()](const Scene& scene, const Progress& progress) {
            const Caches caches = completeCaches(scene, known, progress);
            return withBoidAsCharacter({scene, 0, caches}, boid, progress);
        },
        [this] { document().selectNodes({{scene().objects.back()->id}}); });
}

const Object* SwarmMenu::chosen() const {
    if (const Object* object = document().currentObject(); object && isSwarm(*object))
        return object;
    return scene().swarms().empty() ? nullptr : scene().find(scene().swarms().front());
}

void SwarmMenu::showProperties() {
    const ObjectId id = chosen()->id;
    for (SwarmDialog* open : editor().window.findChildren<SwarmDialog*>())
        open->reject();
    auto* dialog = new SwarmDialog(document(), id, &editor().window);
    connect(dialog, &SwarmDialog::presetApplied, this, [this, id] { editor().view.frameSwarm(id); });
    dialog->show();
}

void SwarmMenu::freeze() {
    const ObjectId id = chosen()->id;
    const auto baked = std::make_shared<CachedScene>(CachedScene{scene(), document().caches()});
    runInBackground(
        &editor().window, Tr::tr("Baking…"),
        [baked](const Progress& progress) { baked->caches = completeCaches(baked->scene, baked->caches, progress); },
        [this, baked, id] {
            const Bake& bake = *baked->caches.bakeOf(id);
            const Bake* wanted = document().baker().isPlanning() ? nullptr : document().caches().bakeOf(id);
            if (scene() != baked->scene && (!wanted || wanted->inputs != bake.inputs))
                throw Error(Tr::tr("The swarm was changed while it baked, so it was not frozen."));
            document().apply(Tr::tr("Freeze"), freezeSwarm(scene(), id, bake));
        });
}

} // namespace marey
