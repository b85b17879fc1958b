#include "shard/packing.hpp"

#include <bit>
#include <nlohmann/json.hpp>
#include <span>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/run_json.hpp"
#include "read/bytes.hpp"
#include "shard/fields.hpp"

namespace deltadag::cli {
namespace {

using Json = nlohmann::json;

/// The library knows numbers, text and pairs of them; the specialisations add the rest.
template <class Value>
struct Codec {
  static Json encode(const Value& value) { return value; }
  static void decode(const Json& json, Value& value) { json.get_to(value); }
};

template <class Value>
Json encode(const Value& value) {
  return Codec<Value>::encode(value);
}

template <class Value>
void decode(const Json& json, Value& value) {
  Codec<Value>::decode(json, value);
}

template <class... Values>
Json encode_all(const Values&... values) {
  return Json::array({encode(values)...});
}

template <class... Values>
void decode_all(const Json& json, Values&... values) {
  if (json.size() != sizeof...(values)) throw std::length_error("a record has other fields");
  auto field = json.begin();
  (decode(*field++, values), ...);
}

std::string to_bytes(const Json& json) {
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

Json from_bytes(std::span<const std::uint8_t> bytes) { return Json::from_cbor(bytes.begin(), bytes.end()); }

template <class Value>
concept HasFields = requires(Value value) {
  fields(value);
};

template <HasFields Value>
struct Codec<Value> {
  static Json encode(const Value& value) {
    return std::apply([](const auto&... each) { return encode_all(each...); }, fields(value));
  }
  static void decode(const Json& json, Value& value) {
    std::apply([&](auto&... each) { decode_all(json, each...); }, fields(value));
  }
};

template <class Item>
struct Codec<std::vector<Item>> {
  static Json encode(const std::vector<Item>& items) {
    Json json = Json::array();
    for (const Item& item : items) json.push_back(cli::encode(item));
    return json;
  }
  static void decode(const Json& json, std::vector<Item>& items) {
    items.resize(json.size());
    for (std::size_t i = 0; i < items.size(); ++i) cli::decode(json.at(i), items[i]);
  }
};

/// Each entry is packed on its own, since the library's tree of a whole shard would take many times its
/// bytes.
template <class Key, class Value>
struct Codec<std::map<Key, Value>> {
  static Json encode(const std::map<Key, Value>& map) {
    Json json = Json::array();
    for (const auto& entry : map) {
      const std::string bytes = to_bytes(encode_all(entry.first, entry.second));
      json.push_back(Json::binary({bytes.begin(), bytes.end()}));
    }
    return json;
  }
  static void decode(const Json& json, std::map<Key, Value>& map) {
    for (const Json& entry : json) {
      std::pair<Key, Value> read;
      decode_all(from_bytes(entry.get_binary()), read.first, read.second);
      map.insert(std::move(read));
    }
  }
};

template <class Value>
struct Codec<std::optional<Value>> {
  static Json encode(const std::optional<Value>& value) { return value ? cli::encode(*value) : Json(); }
  static void decode(const Json& json, std::optional<Value>& value) {
    if (!json.is_null()) cli::decode(json, value.emplace());
  }
};

static_assert(std::endian::native == std::endian::little, "runs of numbers are stored as they lie in memory");

Json encode_numbers(std::span<const double> numbers) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(numbers.data());
  return Json::binary({bytes, bytes + numbers.size_bytes()});
}

void decode_numbers(const Json& json, std::span<double> numbers) {
  const Json::binary_t& bytes = json.get_binary();
  if (bytes.size() != numbers.size_bytes()) throw std::length_error("a run of numbers has another length");
  std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::uint8_t*>(numbers.data()));
}

template <>
struct Codec<Numbers> {
  static Json encode(const Numbers& numbers) { return encode_numbers(numbers); }
  static void decode(const Json& json, Numbers& numbers) {
    numbers.resize(json.get_binary().size() / sizeof(double));
    decode_numbers(json, numbers);
  }
};

template <>
struct Codec<Matrix> {
  static Json encode(const Matrix& matrix) {
    Json columns = Json::array();
    for (int c = 0; c < matrix.columns(); ++c) columns.push_back(encode_numbers(matrix.column(c)));
    return Json::array({matrix.rows(), std::move(columns)});
  }
  static void decode(const Json& json, Matrix& matrix) {
    const Json& columns = json.at(1);
    matrix = Matrix(json.at(0), count(columns));
    for (int c = 0; c < matrix.columns(); ++c) decode_numbers(columns.at(c), matrix.column(c));
  }
};

template <>
struct Codec<std::variant<Numbers, Texts>> {
  static Json encode(const std::variant<Numbers, Texts>& values) {
    return std::visit([](const auto& held) { return cli::encode(held); }, values);
  }
  static void decode(const Json& json, std::variant<Numbers, Texts>& values) {
    if (json.is_binary()) return cli::decode(json, values.emplace<Numbers>());
    cli::decode(json, values.emplace<Texts>());
  }
};

template <>
struct Codec<Run> {
  static Json encode(const Run& run) { return run_to_json(run); }
  static void decode(const Json& json, Run& run) { run = run_from_json(json.get<std::string>()); }
};

template <class... Values>
std::string fingerprint(const Values&... values) {
  return checksum_of(to_bytes(encode_all(values...)));
}

/// A column at a time, so as not to copy the table.
std::string table_fingerprint(const Table& table) {
  Texts columns;
  for (const Column& column : table.columns) columns.push_back(fingerprint(column));
  return fingerprint(columns, table.row_names);
}

}  // namespace

std::string pack_shard(const ShardFile& file) {
  return to_bytes(encode_all(file.shard, file.fingerprints, file.run, file.problem, file.parts));
}

ShardFile unpack_shard(std::string_view bytes, std::string_view source) {
  const auto refusal = [&](const std::exception& error) {
    return InputError("{} is from another build of deltadag ({}). Run that shard again.", source,
                      error.what());
  };
  try {
    ShardFile file;
    decode_all(from_bytes({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}), file.shard,
               file.fingerprints, file.run, file.problem, file.parts);
    return file;
  } catch (const Json::exception& error) {
    throw refusal(error);
  } catch (const std::length_error& error) {
    throw refusal(error);
  }
}

Fingerprints fingerprints_of(const FitInput& input) {
  const auto of = [](const std::optional<Table>& table) { return table ? table_fingerprint(*table) : ""; };
  Texts data;
  for (const Table& table : input.data) data.push_back(table_fingerprint(table));
  return {{"data", fingerprint(data)},
          {"group names", fingerprint(input.group_names)},
          {"--samples", of(input.samples)},
          {"--variables", fingerprint(input.variables)},
          {"--order", fingerprint(input.order.columns, input.order.tiers)},
          {"--prior", of(input.prior)},
          {"--interventions", of(input.interventions)},
          {"--start", of(input.start)}};
}

}  // namespace deltadag::cli
