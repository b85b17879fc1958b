#include <nanobind/ndarray.h>

#include <cmath>

#include "convert.hpp"

namespace deltadag::python {
namespace nb = nanobind;
namespace {

nb::object column_object(const Numbers& numbers) {
  return nb::cast(nb::ndarray<nb::numpy, const double>(numbers.data(), {numbers.size()}),
                  nb::rv_policy::copy);
}

nb::object column_object(const Texts& cells) {
  const nb::float_ missing(NAN);
  nb::list list;
  nb::object last;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (row == 0 || cells[row] != cells[row - 1]) {
      last = cells[row].empty() ? nb::object(missing) : text_to_python(cells[row]);
    }
    list.append(last);
  }
  return list;
}

struct ObjectMaker {
  nb::object operator()(std::monostate /*nothing*/) const { return nb::none(); }
  nb::object operator()(bool flag) const { return nb::bool_(flag); }
  nb::object operator()(std::int64_t whole) const { return nb::int_(whole); }
  nb::object operator()(double number) const { return nb::float_(number); }
  nb::object operator()(const std::string& text) const { return text_to_python(text); }
  nb::object operator()(const front::Value& value) const { return to_python(value); }

  template <class Item>
  nb::object operator()(const std::vector<Item>& items) const {
    nb::list list;
    for (const Item& item : items) list.append((*this)(item));
    return list;
  }

  nb::object operator()(const front::DataFrame& frame) const {
    nb::list names;
    nb::list columns;
    for (const Column& column : frame.table.columns) {
      names.append(text_to_python(column.name));
      columns.append(std::visit([](const auto& cells) { return column_object(cells); }, column.values));
    }
    return nb::make_tuple(names, columns);
  }

  nb::object operator()(const front::Record& record) const {
    nb::dict dict;
    for (std::size_t i = 0; i < record.names.size(); ++i) {
      dict[text_to_python(record.names[i])] = to_python(record.values[i]);
    }
    return dict;
  }
};

}  // namespace

// A message may quote a file's name, which need not be UTF-8.
nb::str text_to_python(std::string_view text) {
  PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (!decoded) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

nb::object to_python(const front::Value& value) { return value.apply(ObjectMaker()); }

}  // namespace deltadag::python
