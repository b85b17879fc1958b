// The R package's one entry point. R looks for it here; the conversions are in r/.
#include <R_ext/Visibility.h>

#include <array>
#include <cpp11/declarations.hpp>
#include <stdexcept>

#include "front/front.hpp"
#include "r/convert.hpp"

namespace deltadag::r {
namespace {

/// A list of the `value`, or of the `refusal` of bad input, which R signals as a condition of its own class.
front::Record answer(SEXP operation, SEXP arguments, SEXP progress) {
  front::Console console{cpp11::check_user_interrupt, {}};
  if (cpp11::as_cpp<bool>(progress)) {
    console.show_progress = [](const std::string& text) { REprintf("%s", text.c_str()); };
  }
  front::Record outcome;
  try {
    front::Value given = from_r(arguments);
    auto* named = given.as<front::Record>();
    outcome.add("value", front::call(cpp11::as_cpp<std::string>(operation),
                                     named ? std::move(*named) : front::Record(), console));
  } catch (const std::invalid_argument& error) {
    outcome.add("refusal", std::string(error.what()));
  }
  return outcome;
}

SEXP call_core(SEXP operation, SEXP arguments, SEXP progress) {
  BEGIN_CPP11
  return to_r(answer(operation, arguments, progress));
  END_CPP11
}

}  // namespace
}  // namespace deltadag::r

extern "C" attribute_visible void R_init_deltadag(DllInfo* library) {
  // By way of void (*)(), to which any function may be cast.
  const auto entry = reinterpret_cast<DL_FUNC>(reinterpret_cast<void (*)()>(&deltadag::r::call_core));
  static const std::array<R_CallMethodDef, 2> kMethods{{{"call_core", entry, 3}, {}}};
  R_registerRoutines(library, nullptr, kMethods.data(), nullptr, nullptr);
  R_useDynamicSymbols(library, FALSE);
  R_forceSymbols(library, TRUE);
}
