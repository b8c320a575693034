#pragma once

/// Sizes past which input is refused at once. docs/formats.md lists them for users.
namespace marey::limits {

constexpr int joints = 4096;
constexpr int depth = 256;
constexpr int frames = 5'000'000;
/// Frames × channels of one take.
constexpr long long samples = 200'000'000;
/// Frames × joints of a clip that is ready to play.
constexpr double posedJoints = 10'000'000;
constexpr long long fileBytes = 1LL << 30;
constexpr int imageSide = 8192;
constexpr int objects = 10'000;
/// Objects that carry, follow or aim at each other in a chain.
constexpr int chain = 64;
/// Of a list among the parameters, such as a swarm's motion channels.
constexpr int listItems = 256;
/// Of a character's base, or of one layer.
constexpr int strips = 2000;
constexpr int shots = 2000;
/// On the timeline: enough for the beats of the longest sound.
constexpr int markers = 20'000;
constexpr int routePoints = 4000;
/// Of a route that is walked, in the walker's leg lengths.
constexpr double routeLegs = 6000;
constexpr int modelVertices = 4'000'000;
constexpr int modelNodes = 100'000;
constexpr double minRate = 0.01;
constexpr double maxRate = 10'000;
/// Seconds, either side of zero.
constexpr double time = 1e7;
/// The magnitude of any number in a file.
constexpr double magnitude = 1e12;

} // namespace marey::limits
