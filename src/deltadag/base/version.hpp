#pragma once

namespace deltadag {

inline constexpr const char* kVersion = "0.1.0";

/// Of the result folder. Raise it only together with a migration.
inline constexpr int kFormatVersion = 1;

}  // namespace deltadag
