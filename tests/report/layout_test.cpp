#include "deltadag/report/layout/layout.hpp"

#include <gtest/gtest.h>

#include "deltadag/base/random.hpp"

namespace deltadag::report {
namespace {

TEST(Layout, KeepsBoxesApartAndInsideTheStrip) {
  for (int seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const double width = seed % 2 == 0 ? 748 : 328;
    std::vector<Box> boxes(1 + random.below(50));
    for (Box& box : boxes) box.half = {random.uniform(10, 60), 11};
    std::vector<Tie> ties;
    const double density = random.uniform(0, 4) / count(boxes);
    for (int b = 0; b < count(boxes); ++b) {
      for (int a = 0; a < b; ++a) {
        if (random.chance(density)) ties.push_back({a, b});
      }
    }
    const double height = lay_out(boxes, ties, width);

    SCOPED_TRACE(seed);
    for (int b = 0; b < count(boxes); ++b) {
      const auto [centre, half] = boxes[b];
      EXPECT_LE(std::abs(centre.x - width / 2) + half.x, width / 2 + 1e-6);
      EXPECT_LE(std::abs(centre.y - height / 2) + half.y, height / 2 + 1e-6);
      for (int a = 0; a < b; ++a) {
        const Point apart = boxes[a].centre - centre;
        EXPECT_TRUE(std::abs(apart.x) > half.x + boxes[a].half.x ||
                    std::abs(apart.y) > half.y + boxes[a].half.y);
      }
    }
  }
}

TEST(Layout, RunsNoEdgeOfATreeThroughABox) {
  for (int seed = 0; seed < 10; ++seed) {
    Random random(seed);
    std::vector<Box> boxes(50, Box{{}, {28, 11}});
    std::vector<Tie> ties;
    for (int node = 1; node < count(boxes); ++node) ties.push_back({random.below(node), node});
    lay_out(boxes, ties, 748);
    for (const Tie& tie : ties) {
      const auto touched = [&](const Box& box) {
        return box.touches(boxes[tie.from].centre, boxes[tie.to].centre);
      };
      EXPECT_EQ(std::ranges::count_if(boxes, touched), 2) << "seed " << seed;
    }
  }
}

TEST(Layout, DrawsARingWithoutCrossings) {
  constexpr int kNodes = 12;
  std::vector<Box> boxes(kNodes, Box{{}, {20, 11}});
  std::vector<Tie> ties;
  ties.reserve(kNodes);
  for (int node = 0; node < kNodes; ++node) ties.push_back({node, (node + 5) % kNodes});
  lay_out(boxes, ties, 748);
  for (const Tie& a : ties) {
    for (const Tie& b : ties) {
      EXPECT_FALSE(
          segments_cross(boxes[a.from].centre, boxes[a.to].centre, boxes[b.from].centre, boxes[b.to].centre));
    }
  }
}

TEST(Geometry, TellsCrossingFromMissing) {
  EXPECT_TRUE(segments_cross({0, 0}, {2, 2}, {0, 2}, {2, 0}));
  EXPECT_FALSE(segments_cross({0, 0}, {2, 2}, {2, 2}, {4, 0}));
  const Box box{{0, 0}, {2, 1}};
  EXPECT_TRUE(box.touches({-5, 0}, {5, 1}));
  EXPECT_FALSE(box.touches({0, 4}, {4, 0}));
}

}  // namespace
}  // namespace deltadag::report
