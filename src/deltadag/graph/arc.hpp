#pragma once

namespace deltadag {

struct Arc {
  int parent;
  int child;

  bool operator==(const Arc&) const = default;
};

}  // namespace deltadag
