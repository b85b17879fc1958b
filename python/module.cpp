#include <nanobind/stl/string.h>

#include <stdexcept>
#include <system_error>

#include "convert.hpp"
#include "deltadag/base/version.hpp"
#include "front/front.hpp"

namespace deltadag::python {
namespace nb = nanobind;
namespace {

[[noreturn]] void raise_as(PyObject* kind, const std::exception& error) {
  PyErr_SetObject(kind, text_to_python(error.what()).ptr());
  throw nb::python_error();
}

nb::object call(const std::string& operation, const nb::dict& arguments, nb::handle show_progress) {
  front::Console console;
  console.check_interrupt = [] {
    const nb::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  };
  if (!show_progress.is_none()) {
    console.show_progress = [show_progress](const std::string& text) {
      const nb::gil_scoped_acquire lock;
      show_progress(text_to_python(text));
    };
  }
  front::Value value = from_python(arguments);
  try {
    const nb::gil_scoped_release unlocked;
    value = front::call(operation, std::move(*value.as<front::Record>()), console);
  } catch (const std::invalid_argument& error) {
    raise_as(PyExc_ValueError, error);
  } catch (const std::system_error& error) {
    raise_as(PyExc_OSError, error);
  }
  return to_python(value);
}

}  // namespace
}  // namespace deltadag::python

NB_MODULE(_core, module) {
  module.attr("version") = deltadag::kVersion;
  module.def("call", &deltadag::python::call, nanobind::arg("operation"), nanobind::arg("arguments"),
             nanobind::arg("show_progress").none());
}
