#include "core/mesh/creatures.h"

#include "core/mesh/model_builder.h"

namespace marey {

namespace {

const std::array<std::pair<QString, double>, 2> bothSides{{{"left_", -1}, {"right_", 1}}};
const Vec3 glass(0.16, 0.24, 0.34);

Shared<Model> birdModel() {
    ModelBuilder bird("bird");
    bird.loft({{0.43, 0.03, 0.02, 0.018},
               {0.35, 0.035, 0.052, 0.048},
               {0.25, 0.015, 0.048, 0.048},
               {0.08, -0.005, 0.085, 0.085},
               {-0.28, 0.01, 0.015, 0.035}});
    bird.paint({1, 0.65, 0.15}).loft({{0.5, 0.015, 0, 0}, {0.43, 0.03, 0.02, 0.018}}, 4);
    bird.part("tail", "body", {-0.25, 0.01, 0})
        .paint(0.75)
        .fin({{-0.24, 0.01, 0.035}, {-0.24, 0.01, -0.035}, {-0.5, 0.01, -0.12}, {-0.5, 0.01, 0.12}});
    for (const auto& [side, sign] : bothSides) {
        bird.side(sign).part(side + "wing", "body", {0.08, 0.04, 0.06}, sign > 0);
        bird.paint(0.92).fin({{0.19, 0.04, 0.06}, {0.25, 0.04, 0.42}, {-0.04, 0.04, 0.42}, {-0.1, 0.04, 0.06}});
        bird.part(side + "hand", side + "wing", {0.08, 0.04, 0.42}, sign > 0).tip({-0.14, 0.04, 0.95});
        bird.paint(0.8).fin({{0.25, 0.04, 0.42}, {0.12, 0.04, 0.72}, {-0.09, 0.04, 0.72}, {-0.04, 0.04, 0.42}});
        bird.paint(0.3).fin({{0.12, 0.04, 0.72}, {-0.14, 0.04, 0.95}, {-0.09, 0.04, 0.72}});
    }
    return bird.finish();
}

Shared<Model> pigeonModel() {
    const Vec3 pink(1, 0.5, 0.45);
    ModelBuilder pigeon("pigeon");
    pigeon.loft(
        {{0.33, 0.04, 0.06, 0.06}, {0.22, 0.01, 0.14, 0.125}, {0.02, 0, 0.145, 0.135}, {-0.26, 0.01, 0.03, 0.06}});
    pigeon.part("head", "body", {0.24, 0.04, 0})
        .paint({0.5, 0.68, 0.66})
        .loft({{0.37, 0.17, 0.06, 0.05}, {0.29, 0.11, 0.11, 0.075}, {0.2, 0.07, 0.07, 0.07}});
    pigeon.paint(0.7).loft({{0.45, 0.19, 0.02, 0.02}, {0.39, 0.205, 0.058, 0.052}, {0.3, 0.19, 0.04, 0.04}});
    pigeon.paint(0.25).loft({{0.5, 0.17, 0, 0}, {0.45, 0.19, 0.018, 0.018}}, 4);
    pigeon.part("tail", "body", {-0.22, 0.01, 0})
        .paint(0.5)
        .fin({{-0.2, 0.02, 0.06}, {-0.2, 0.02, -0.06}, {-0.5, 0, -0.1}, {-0.5, 0, 0.1}});
    pigeon.part("legs", "body", {0.06, -0.11, 0}).paint(pink);
    for (const double z : {-0.05, 0.05})
        pigeon.box({0.06, -0.18, z}, {0.02, 0.14, 0.02}).box({0.09, -0.245, z}, {0.1, 0.012, 0.04});
    for (const auto& [side, sign] : bothSides) {
        pigeon.side(sign).part(side + "wing", "body", {0.1, 0.1, 0.11}, sign > 0);
        pigeon.paint(1).fin({{0.22, 0.1, 0.11}, {0.25, 0.1, 0.48}, {-0.14, 0.1, 0.48}, {-0.2, 0.1, 0.11}});
        pigeon.part(side + "hand", side + "wing", {0.1, 0.1, 0.48}, sign > 0).tip({-0.3, 0.1, 0.98});
        pigeon.paint(0.85).fin({{0.25, 0.1, 0.48}, {0.1, 0.1, 0.78}, {-0.22, 0.1, 0.78}, {-0.14, 0.1, 0.48}});
        pigeon.paint(0.35).fin({{0.1, 0.1, 0.78}, {-0.3, 0.1, 0.98}, {-0.22, 0.1, 0.78}});
    }
    return pigeon.finish();
}

Shared<Model> fishModel() {
    ModelBuilder fish("fish");
    fish.loft(
        {{0.5, -0.01, 0.012, 0.012}, {0.38, 0.005, 0.085, 0.04}, {0.18, 0.005, 0.135, 0.058}, {0, 0, 0.125, 0.052}});
    fish.paint(0.65).fin({{0.24, 0.12, 0}, {0.04, 0.25, 0}, {-0.01, 0.11, 0}});
    for (const auto& [side, sign] : bothSides)
        fish.side(sign).paint(0.08).disc({0.38, 0.025, 0.04}, 0.016, 0.012);
    for (const auto& [side, sign] : bothSides)
        fish.side(sign)
            .part(side + "fin", "body", {0.26, -0.04, 0.05}, sign > 0)
            .paint(0.7)
            .fin({{0.28, -0.04, 0.05}, {0.1, -0.11, 0.17}, {0.16, -0.04, 0.05}});
    fish.side(1)
        .part("rear", "body", {0.02, 0, 0})
        .paint(0.95)
        .loft({{0.05, 0, 0.122, 0.048}, {-0.14, 0, 0.085, 0.036}, {-0.3, 0, 0.028, 0.012}});
    fish.paint(0.65).fin({{-0.05, -0.09, 0}, {-0.2, -0.15, 0}, {-0.2, -0.05, 0}});
    fish.part("tail", "rear", {-0.28, 0, 0}).tip({-0.5, 0, 0});
    for (const double up : {-1.0, 1.0})
        fish.fin({{-0.27, 0, 0}, {-0.3, 0.03 * up, 0}, {-0.5, 0.19 * up, 0}, {-0.43, 0, 0}});
    return fish.finish();
}

Shared<Model> insectModel() {
    ModelBuilder insect("insect");
    insect.paint(0.2).loft({{0.5, -0.02, 0.03, 0.04}, {0.41, 0, 0.09, 0.1}, {0.33, 0, 0.04, 0.04}});
    insect.paint(0.5).loft({{0.33, 0, 0.05, 0.05}, {0.2, 0.01, 0.13, 0.12}, {0.04, 0, 0.06, 0.06}});
    const std::array<Section, 5> abdomen{{{0.05, 0, 0.05, 0.05},
                                          {-0.08, -0.02, 0.14, 0.135},
                                          {-0.18, -0.04, 0.15, 0.145},
                                          {-0.32, -0.07, 0.11, 0.11},
                                          {-0.5, -0.13, 0, 0}}};
    for (std::size_t band = 0; band + 1 < abdomen.size(); ++band)
        insect.paint(band % 2 == 0 ? 1 : 0.15).loft({abdomen[band], abdomen[band + 1]});
    for (const auto& [side, sign] : bothSides)
        for (const double x : {0.28, 0.19, 0.1})
            insect.side(sign).paint(0.15).fin({{x, -0.08, 0.06}, {x - 0.08, -0.27, 0.16}, {x - 0.04, -0.08, 0.06}});
    for (const auto& [side, sign] : bothSides) {
        insect.side(sign)
            .part(side + "wing", "body", {0.2, 0.12, 0.05}, sign > 0)
            .tip({0.02, 0.12, 0.7})
            .paint({0.9, 1, 1});
        insect.fin({{0.22, 0.12, 0.05}, {0.22, 0.12, 0.5}, {0.02, 0.12, 0.7}, {-0.1, 0.12, 0.5}, {0.12, 0.12, 0.05}});
    }
    return insect.finish();
}

Shared<Model> carModel() {
    constexpr double wheel = 0.08;
    ModelBuilder car("car");
    car.loft({{0.5, 0.105, 0.04, 0.17},
              {0.44, 0.12, 0.065, 0.195},
              {0.2, 0.13, 0.075, 0.2},
              {-0.44, 0.135, 0.075, 0.2},
              {-0.5, 0.135, 0.055, 0.18}},
             4);
    car.paint(glass).loft({{0.22, 0.205, 0.002, 0.18},
                           {0.07, 0.255, 0.052, 0.165},
                           {-0.24, 0.255, 0.052, 0.165},
                           {-0.39, 0.21, 0.002, 0.18}},
                          4);
    car.paint(1).box({-0.085, 0.312, 0}, {0.32, 0.012, 0.335}).box({-0.08, 0.255, 0}, {0.025, 0.11, 0.336});
    for (const auto& [side, sign] : bothSides)
        car.side(sign)
            .paint(0.25)
            .box({0.495, 0.12, 0.12}, {0.012, 0.03, 0.07})
            .paint({0.7, 0.1, 0.1})
            .box({-0.496, 0.155, 0.125}, {0.01, 0.03, 0.08});
    for (const auto& [side, sign] : bothSides) {
        for (const auto& [end, x] : {std::pair{"front_", 0.3}, std::pair{"rear_", -0.3}}) {
            const Vec3 hub(x, wheel, 0.185);
            car.side(sign).part(end + side + "wheel", "body", hub).tip(hub - wheel * Vec3::UnitY());
            car.paint(0.12)
                .disc(hub, wheel, 0.06)
                .paint(0.9)
                .box(hub, {0.11, 0.022, 0.066})
                .box(hub, {0.022, 0.11, 0.066});
        }
    }
    return car.finish();
}

Shared<Model> helicopterModel() {
    ModelBuilder craft("helicopter");
    craft.paint(glass).loft({{0.5, -0.03, 0.015, 0.02}, {0.43, -0.012, 0.06, 0.058}, {0.32, 0, 0.088, 0.078}}, 8);
    craft.paint(1).loft({{0.32, 0, 0.088, 0.078},
                         {0.12, 0.005, 0.092, 0.078},
                         {-0.02, 0.035, 0.035, 0.03},
                         {-0.48, 0.05, 0.013, 0.011}},
                        8);
    craft.paint(0.8).loft({{0.29, 0.095, 0.012, 0.025}, {0.2, 0.1, 0.028, 0.04}, {0.05, 0.085, 0.015, 0.02}});
    craft.fin({{-0.41, 0.05, 0}, {-0.47, 0.19, 0}, {-0.5, 0.19, 0}, {-0.48, 0.05, 0}})
        .box({-0.34, 0.046, 0}, {0.05, 0.005, 0.2});
    for (const auto& [side, sign] : bothSides)
        craft.side(sign)
            .paint(0.25)
            .box({0.24, -0.135, 0.08}, {0.38, 0.012, 0.012})
            .box({0.32, -0.095, 0.072}, {0.012, 0.08, 0.012})
            .box({0.14, -0.095, 0.072}, {0.012, 0.08, 0.012});
    const Vec3 mast(0.2, 0.165, 0);
    craft.side(1)
        .part("main_rotor", "body", mast)
        .tip(mast + Vec3(0, 0, 0.46))
        .paint(0.2)
        .box(mast - Vec3(0, 0.02, 0), {0.02, 0.05, 0.02});
    craft.box(mast, {0.035, 0.005, 0.92}).box(mast, {0.6, 0.005, 0.035});
    const Vec3 hub(-0.465, 0.12, -0.016);
    craft.part("tail_rotor", "body", hub).tip(hub + Vec3(0, 0.085, 0)).box(hub, {0.018, 0.17, 0.005});
    return craft.finish();
}

Shared<Model> vtolModel() {
    ModelBuilder jet("vtol");
    jet.loft({{0.5, -0.01, 0, 0},
              {0.34, 0, 0.04, 0.04},
              {0.1, 0, 0.058, 0.07},
              {-0.25, 0.005, 0.048, 0.07},
              {-0.46, 0.015, 0.018, 0.04}},
             8);
    jet.paint(glass).loft({{0.37, 0.028, 0, 0}, {0.26, 0.045, 0.035, 0.028}, {0.1, 0.05, 0.01, 0.015}});
    for (const auto& [side, sign] : bothSides) {
        jet.side(sign).paint(0.85).fin(
            {{0.15, 0.02, 0.05}, {0.03, 0.02, 0.34}, {-0.09, 0.02, 0.34}, {-0.16, 0.02, 0.05}});
        jet.fin({{-0.3, 0.015, 0.04}, {-0.44, 0.015, 0.2}, {-0.5, 0.015, 0.2}, {-0.45, 0.015, 0.03}});
        jet.paint({0.9, 0.35, 0.25})
            .fin({{-0.27, 0.04, 0.04}, {-0.43, 0.19, 0.09}, {-0.49, 0.19, 0.09}, {-0.44, 0.03, 0.035}});
    }
    for (const auto& [side, sign] : bothSides) {
        jet.side(sign).part(side + "engine", "body", {-0.03, 0.02, 0.385}).tip({0.12, 0.02, 0.385});
        jet.paint(0.7).loft({{0.11, 0.02, 0.042, 0.042}, {0.03, 0.02, 0.052, 0.052}, {-0.16, 0.02, 0.034, 0.034}}, 8,
                            0.385);
        jet.paint(0.12).loft({{0.13, 0.02, 0, 0}, {0.11, 0.02, 0.036, 0.036}}, 8, 0.385);
        jet.paint({1, 0.6, 0.15}).loft({{-0.16, 0.02, 0.028, 0.028}, {-0.27, 0.02, 0, 0}}, 6, 0.385);
    }
    return jet.finish();
}

} // namespace

const Shared<Model>& creatureModel(Creature creature) {
    static const std::array models{birdModel(),       fishModel(), insectModel(), carModel(),
                                   helicopterModel(), vtolModel(), pigeonModel()};
    return creature < Creature::Walker ? models[static_cast<std::size_t>(creature)] : models.front();
}

} // namespace marey
