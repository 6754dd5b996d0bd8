#include "model/formats/wiki/FieldRules.h"

#include <QDate>

#include <algorithm>
#include <array>
#include <bitset>

namespace bindery::wiki {
namespace {

enum class FieldShape : std::uint8_t { Text, TextList, Sources, Revision, Generated };

struct Field {
    std::string_view key;
    FieldShape shape;
};

constexpr std::array<Field, 13> pkFields{{
    {"type", FieldShape::Text},
    {"id", FieldShape::Text},
    {"title", FieldShape::Text},
    {"description", FieldShape::Text},
    {"resource", FieldShape::Text},
    {"tags", FieldShape::TextList},
    {"links", FieldShape::TextList},
    {"sources", FieldShape::Sources},
    {"timestamp", FieldShape::Text},
    {"generated", FieldShape::Generated},
    {"created_at", FieldShape::Text},
    {"updated_at", FieldShape::Text},
    {"revision", FieldShape::Revision},
}};

bool isDeviceName(std::string_view segment)
{
    const auto stem = segment.substr(0, segment.find('.'));
    if (stem.size() != 3 && stem.size() != 4)
        return false;
    const auto name = lowercased(stem);
    if (name.size() == 3)
        return name == "con" || name == "prn" || name == "aux" || name == "nul";
    return (name.starts_with("com") || name.starts_with("lpt")) && name.back() >= '1' && name.back() <= '9';
}

bool isSafeId(std::string_view id, PkVersion version)
{
    return std::ranges::none_of(split(id, '/'), [&](std::string_view segment) {
        if (segment.empty() || segment == "..")
            return true;
        return version == PkVersion::V19
               && (segment.contains('\\') || segment.contains(':') || segment.ends_with('.') || segment.ends_with(' ')
                   || isDeviceName(segment));
    });
}

class Checker
{
public:
    Checker(const Yaml& yaml, PkVersion version)
        : m_yaml(yaml)
        , m_version(version)
    {
    }

    std::optional<Fault> checkShapes() const
    {
        std::bitset<pkFields.size()> seen;
        for (const auto& entry : m_yaml.entries(m_yaml.root())) {
            if (!entry.key.isScalar())
                return Fault{Cause::NotAMapping, m_yaml.beginOf(entry.key)};
            const auto* field = std::ranges::find(pkFields, entry.key.text, &Field::key);
            const bool known =
                field != pkFields.end() && (field->shape != FieldShape::Generated || m_version == PkVersion::V19);
            const auto index = static_cast<std::size_t>(field - pkFields.begin());
            if (known && seen[index])
                return at(entry.key, Cause::RepeatedKey, entry);
            if (known)
                seen.set(index);
            if (auto fault = known ? checkShape(field->shape, entry) : checkAnyValue(entry.value, entry))
                return fault;
        }
        return std::nullopt;
    }

    std::optional<Fault> checkTimes() const
    {
        const auto* root = m_yaml.root();
        const auto generatedAt = m_yaml.textOf(m_yaml.find(root, "generated"), "at");
        const bool hasLaterTime = m_yaml.textOf(root, "updated_at")
                                  || (m_version == PkVersion::V19 && generatedAt && isRfc3339(*generatedAt));
        for (const std::string_view key : {"created_at", "updated_at", "timestamp"}) {
            const auto time = m_yaml.textOf(root, key);
            if (time && !(key == "timestamp" && hasLaterTime) && !isRfc3339(*time))
                return Fault{Cause::BadTime, m_yaml.beginOf(*m_yaml.find(root, key)), std::string(key),
                             std::string(*time)};
        }
        return std::nullopt;
    }

private:
    Fault at(const YamlNode& node, Cause cause, const YamlEntry& entry) const
    {
        return {cause, m_yaml.beginOf(node), entry.key.text};
    }

    std::optional<Fault> checkAnyValue(const YamlNode& value, const YamlEntry& entry) const
    {
        if (value.firstIrregular == YamlNode::none)
            return std::nullopt;
        return at(m_yaml.node(value.firstIrregular), Cause::UnsupportedValue, entry);
    }

    std::optional<Fault> checkShape(FieldShape shape, const YamlEntry& entry) const
    {
        const auto& value = entry.value;
        if (shape == FieldShape::Text)
            return value.isScalar() ? std::nullopt : std::optional(at(entry.written, Cause::NotText, entry));
        if (shape == FieldShape::Generated)
            return checkAnyValue(value, entry);
        if (shape == FieldShape::Revision) {
            const auto number =
                value.plain && !value.text.starts_with('-') ? integerMagnitude(value.text) : std::nullopt;
            const bool fits = value.isNull() || (number && *number <= UINT32_MAX);
            return fits ? std::nullopt : std::optional(at(entry.written, Cause::BadRevision, entry));
        }
        if (value.plain && value.text.empty())
            return std::nullopt;
        if (!value.isSequence())
            return at(entry.written, value.isScalar() ? Cause::ScalarList : Cause::NotAList, entry);
        for (const auto child : value.children) {
            const auto& item = m_yaml.node(child);
            if (shape == FieldShape::TextList && !item.isScalar())
                return at(item, Cause::NotText, entry);
            if (shape == FieldShape::Sources && !isReadableSource(item))
                return at(item, Cause::BadSource, entry);
            if (item.isMapping() && m_version == PkVersion::V18)
                return at(item, Cause::MappingSource, entry);
        }
        return std::nullopt;
    }

    bool isReadableSource(const YamlNode& item) const
    {
        if (item.isScalar())
            return m_version == PkVersion::V18 || !item.isNull();
        const auto* resource = m_yaml.find(&item, "resource");
        const auto* id = m_yaml.find(&item, "id");
        return resource != nullptr && resource->isString() && (id == nullptr || id->isNull() || id->isString());
    }

    const Yaml& m_yaml;
    PkVersion m_version;
};

/// Whether the text has the pattern's shape, where '0' stands for any digit and 'T' for a date-time separator.
bool hasShape(std::string_view text, std::string_view pattern)
{
    return std::ranges::equal(text, pattern, [](char c, char wanted) {
        if (wanted == 'T')
            return c == 'T' || c == 't' || c == ' ';
        return wanted == '0' ? c >= '0' && c <= '9' : c == wanted;
    });
}

} // namespace

bool isRfc3339(std::string_view text)
{
    constexpr std::string_view pattern = "0000-00-00T00:00:00";
    const auto two = [](std::string_view digits, std::size_t at) {
        return ((digits[at] - '0') * 10) + digits[at + 1] - '0';
    };
    if (!hasShape(text.substr(0, pattern.size()), pattern))
        return false;
    // Leap years repeat every 400, and QDate has no year 0.
    const int year = 400 + (two(text, 0) * 100) + two(text, 2);
    if (!QDate::isValid(year, two(text, 5), two(text, 8)) || two(text, 11) > 23 || two(text, 14) > 59
        || two(text, 17) > 60)
        return false;
    auto rest = text.substr(pattern.size());
    if (rest.starts_with('.') && isDigits(rest.substr(1, 1)))
        rest.remove_prefix(std::min(rest.find_first_not_of("0123456789", 1), rest.size()));
    if (rest == "Z" || rest == "z")
        return true;
    return (hasShape(rest, "+00:00") || hasShape(rest, "-00:00")) && two(rest, 1) < 24 && two(rest, 4) < 60;
}

std::optional<Fault> checkPkFields(const Yaml& yaml, std::string_view id, PkVersion version)
{
    const Checker checker(yaml, version);
    if (auto fault = checker.checkShapes())
        return fault;
    if (!isSafeId(id, version)) {
        const auto* written = yaml.find(yaml.root(), "id");
        return Fault{Cause::BadId, written == nullptr ? 0 : yaml.beginOf(*written), "id", std::string(id)};
    }
    return checker.checkTimes();
}

} // namespace bindery::wiki
