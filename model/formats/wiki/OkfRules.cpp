#include "model/formats/wiki/FieldRules.h"

#include <QDate>

#include <set>

namespace bindery::wiki {
namespace {

class Remarks
{
public:
    Remarks(const Yaml& yaml, Dialect dialect)
        : m_yaml(yaml)
        , m_dialect(dialect)
    {
    }

    std::vector<Fault> collect()
    {
        const auto* root = m_yaml.root();
        std::set<std::string_view> seen;
        for (const auto& entry : m_yaml.entries(root)) {
            // Finding an offset costs a pass over the text, and nobody needs more than a screenful.
            if (m_found.size() >= mostRemarks)
                break;
            if (entry.key.isScalar() && !seen.insert(entry.key.text).second)
                add(Cause::RepeatedKey, entry.key, entry.key.text);
            if (m_dialect != Dialect::Markdown)
                check(entry.key.text, entry.value);
        }
        if (m_dialect != Dialect::Markdown && m_yaml.textOf(root, "type") == "Attested Computation")
            require(*root, "Attested Computation", "runtime");
        return std::move(m_found);
    }

private:
    static constexpr std::size_t mostRemarks = 20;

    void check(const std::string& key, const YamlNode& value)
    {
        if (key == "tags" && value.isScalar() && !value.isNull() && m_dialect == Dialect::Okf) {
            add(Cause::ScalarList, value, key);
        } else if (key == "status" && value.isString() && value.text != "draft" && value.text != "stable"
                   && value.text != "deprecated") {
            add(Cause::BadStatus, value, key, value.text);
        } else if (key == "stale_after") {
            checkTime(&value, key);
        } else if (key == "usage_window") {
            checkTime(m_yaml.find(&value, "from"), key + ".from");
            checkTime(m_yaml.find(&value, "to"), key + ".to");
        } else if (key == "generated" || key == "verified") {
            checkRecords(value, key, "by", "at");
        } else if (key == "sources") {
            checkRecords(value, key, "resource", "last_modified");
        }
    }

    /// `value` is one mapping or a list of them.
    void checkRecords(const YamlNode& value, const std::string& key, const std::string& required,
                      const std::string& time)
    {
        const auto checkOne = [&](const YamlNode& record) {
            require(record, key, required);
            checkTime(m_yaml.find(&record, time), key + '.' + time);
        };
        if (!value.isSequence())
            return checkOne(value);
        for (const auto child : value.children)
            checkOne(m_yaml.node(child));
    }

    void require(const YamlNode& record, const std::string& name, const std::string& key)
    {
        if (record.isMapping() && m_yaml.find(&record, key) == nullptr)
            add(Cause::MissingField, record, name, key);
    }

    void checkTime(const YamlNode* value, const std::string& name)
    {
        if (value != nullptr && m_dialect == Dialect::Okf && value->text.size() == 10
            && QDate::fromString(QString::fromStdString(value->text), Qt::ISODate).isValid())
            add(Cause::BareDate, *value, name, value->text);
    }

    void add(Cause cause, const YamlNode& node, const std::string& key, const std::string& detail = {})
    {
        if (m_found.size() < mostRemarks)
            m_found.push_back({cause, m_yaml.beginOf(node), key, detail});
    }

    const Yaml& m_yaml;
    Dialect m_dialect;
    std::vector<Fault> m_found;
};

} // namespace

std::optional<Fault> checkOkfYaml(const Yaml& yaml)
{
    for (const auto& entry : yaml.entries(yaml.root())) {
        if (entry.value.firstTagged != YamlNode::none)
            return Fault{Cause::UnsupportedValue, yaml.beginOf(yaml.node(entry.value.firstTagged)), entry.key.text};
        // "title: {{name}}" makes a mapping the key of a mapping, which Python cannot hold.
        for (const auto& inner : yaml.entries(&entry.value)) {
            if (!inner.key.isScalar())
                return Fault{Cause::NotText, yaml.beginOf(entry.written), entry.key.text};
        }
    }
    return std::nullopt;
}

std::vector<Fault> okfRemarks(const Yaml& yaml, Dialect dialect)
{
    return Remarks(yaml, dialect).collect();
}

} // namespace bindery::wiki
