#pragma once

#include <array>
#include <string_view>

namespace deltadag::report {

/// Figure widths in pixels. Printed across two columns of a journal, or one, their text is about 8 pt.
inline constexpr double kWide = 760;
inline constexpr double kNarrow = 340;
inline constexpr double kTitleSize = 14;
inline constexpr double kLabelSize = 12;
inline constexpr double kSmallSize = 11;

inline constexpr std::string_view kInk = "#1b2430";
inline constexpr std::string_view kMutedInk = "#5c6672";
inline constexpr std::string_view kRule = "#c5cad1";
inline constexpr std::string_view kBand = "#f4f5f7";
inline constexpr std::string_view kBlue = "#0072b2";
inline constexpr std::string_view kVermilion = "#d55e00";

/// Kinds that share a figure differ in dash or weight too, so none depends on its colour.
struct Stroke {
  std::string_view kind;
  std::string_view colour;
  double width;
  std::string_view dash;  ///< A digit a stretch, on and off in turn, in line widths. Empty is solid.
};

inline constexpr Stroke kPositive{"positive slope", "#33404f", 1.7, ""};
inline constexpr Stroke kNegative{"negative slope", "#a33f8f", 1.7, "42"};
inline constexpr Stroke kUnsigned{"no slope", "#8a929c", 1.7, "12"};
inline constexpr std::array<Stroke, 6> kCallStrokes{{{"gained", kBlue, 2.8, ""},
                                                     {"lost", kVermilion, 2.6, "32"},
                                                     {"changed", "#009e73", 2.6, "4111"},
                                                     {"flipped", "#5e1742", 2.8, "11"},
                                                     {"shared", "#a4abb4", 1.3, ""},
                                                     {"undecided", "#a4abb4", 1.3, "33"}}};

}  // namespace deltadag::report
