#include "model/codecs/JsonReader.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Text.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

#include <simdjson.h>

#include <random>

namespace bindery::test {

// This comes first because moc loses its place in raw strings that hold an odd number of quotation marks.
class JsonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void agreesWithSimdjson();
    void readsTheSameInPiecesOfAnySize();
    void callsEveryPrefixCut();
    void givesEachDialectsVerdict();
    void keepsTheBytesOfWhatIsNotChanged();
    void readsOnlyTheTypeAskedFor();
    void salvagesExactlyTheWholeRows();
};

namespace {

using Dialect = JsonReader::Dialect;
using FaultKind = JsonFault::Kind;

class Generator
{
public:
    explicit Generator(unsigned seed)
        : m_random(seed)
    {
    }

    std::string value()
    {
        std::vector<std::string> values;
        for (auto left = 1 + below(8); left > 0; --left)
            values.push_back(scalar());
        for (auto left = below(6); left > 0; --left) {
            const bool isObject = below(2) == 0;
            std::string text = (isObject ? "{" : "[") + space();
            for (auto count = below(4); count > 0; --count)
                text +=
                    (isObject ? string() + space() + ':' : "") + values[below(values.size())] + (count > 1 ? "," : "");
            values.push_back(space() + text + (isObject ? '}' : ']') + space());
        }
        return values.back();
    }

    std::string mutated(std::string text)
    {
        constexpr std::string_view bytes{"{}[],:\"\\ \n0123-+.eEtfnudD/\0\x1F\x7F", 29};
        const auto at = below(text.size());
        const auto how = below(4);
        return how == 3 ? text.substr(0, at)
                        : text.replace(at, how == 0 ? 0 : 1, how == 1 ? 0 : 1, bytes[below(bytes.size())]);
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    std::string pick(std::initializer_list<const char*> words) { return std::data(words)[below(words.size())]; }
    std::string space() { return pick({"", "", "", "", " ", "\n\t", "\r"}); }

    std::string string()
    {
        std::string text = "\"";
        for (auto left = below(5); left > 0; --left)
            text += pick({"a", "mem_", "a run of more than sixteen bytes", "é", "漢", "𠮷", "\\\"", "\\\\", "\\/",
                          "\\b\\f\\n\\r\\t", "\\u0000", "\\u00e9", "\\u6F22", "\\ud842\\udfb7", "]}", ","});
        return text + '"';
    }

    std::string scalar()
    {
        return below(2) == 0 ? string()
                             : pick({"true", "false", "null", "0", "-0.5", "12", "-7", "1785661200942", "1e3", "2.5E-3",
                                     "1e+30"});
    }

    std::mt19937 m_random;
};

/// Hands out its text in pieces, each of which overwrites the one before.
JsonReader::Source inPieces(std::string_view text, std::size_t size)
{
    return [text, size, piece = std::string()]() mutable -> std::optional<std::string_view> {
        if (text.empty())
            return std::nullopt;
        piece = text.substr(0, size);
        text.remove_prefix(piece.size());
        return piece;
    };
}

std::string spelt(double number)
{
    return QByteArray::number(number, 'g', 17).toStdString();
}

/// Every name, string and number in document order.
std::vector<std::string> tokensOf(JsonReader& reader)
{
    using Type = JsonReader::Type;
    std::vector<std::string> tokens;
    std::vector<Type> open;
    do {
        const auto type = reader.peek();
        if (type == Type::String)
            tokens.emplace_back(reader.readString().value_or(""));
        else if (type == Type::Number)
            tokens.push_back(spelt(reader.readNumber().value_or(0)));
        else if (type != Type::Object && type != Type::Array)
            reader.skipValue();
        else if (type == Type::Object ? reader.enterObject() : reader.enterArray())
            open.push_back(type);
        while (!open.empty() && !(open.back() == Type::Object ? reader.nextMember() : reader.nextElement()))
            open.pop_back();
        if (!open.empty() && open.back() == Type::Object)
            tokens.push_back(reader.name());
    } while (!open.empty());
    reader.finish();
    return tokens;
}

std::vector<std::string> tokensOf(simdjson::dom::element root)
{
    std::vector<std::string> tokens;
    std::vector<std::pair<std::optional<std::string_view>, simdjson::dom::element>> pending{{std::nullopt, root}};
    while (!pending.empty()) {
        const auto [name, element] = pending.back();
        pending.pop_back();
        const auto known = std::ssize(pending);
        if (name)
            tokens.emplace_back(*name);
        if (element.is_string()) {
            tokens.emplace_back(std::string_view(element));
        } else if (element.is_number()) {
            tokens.push_back(spelt(double(element)));
        } else if (element.is_array()) {
            for (const auto child : simdjson::dom::array(element))
                pending.emplace_back(std::nullopt, child);
        } else if (element.is_object()) {
            for (const auto member : simdjson::dom::object(element))
                pending.emplace_back(member.key, member.value);
        }
        std::reverse(pending.begin() + known, pending.end());
    }
    return tokens;
}

std::string faultOf(const JsonReader& reader)
{
    return reader.fault() ? reader.fault()->text().toStdString() : "";
}

std::optional<FaultKind> verdictOn(std::string_view text, Dialect dialect)
{
    JsonReader reader(text, dialect);
    reader.skipValue();
    return reader.finish() ? std::nullopt : std::optional(reader.fault()->kind);
}

} // namespace

void JsonTest::agreesWithSimdjson()
{
    Generator generator(1);
    simdjson::dom::parser parser;
    int rejected = 0;
    for (int round = 0; round < 12000; ++round) {
        // The brackets keep simdjson from its special handling of a lone scalar.
        const auto whole = '[' + generator.value() + ']';
        const auto text = round % 4 == 0 ? whole : generator.mutated(whole);
        if (firstInvalidUtf8(text))
            continue;
        simdjson::dom::element root;
        const bool isValid = parser.parse(text).get(root) == simdjson::SUCCESS;
        const auto verdict = verdictOn(text, Dialect::Serde);
        // Some releases of simdjson let half of a surrogate pair through, and all refuse an integer of over 64 bits.
        static const QRegularExpression hugeInteger(R"(\d{20})");
        if (verdict == FaultKind::LoneSurrogate || fromUtf8Lossy(text).contains(hugeInteger))
            continue;
        QVERIFY2(isValid == !verdict, text.c_str());
        JsonReader reader(text, Dialect::Serde);
        const auto tokens = tokensOf(reader);
        QVERIFY2(isValid ? !reader.fault() && tokens == tokensOf(root) : reader.fault().has_value(), text.c_str());
        rejected += isValid ? 0 : 1;
    }
    QVERIFY(rejected > 3000 && rejected < 9000);
}

void JsonTest::readsTheSameInPiecesOfAnySize()
{
    Generator generator(2);
    for (int round = 0; round < 600; ++round) {
        const auto text = round % 2 == 0 ? generator.value() : generator.mutated(generator.value());
        JsonReader whole(text);
        const auto tokens = tokensOf(whole);
        for (std::size_t size = 1; size <= 20; ++size) {
            JsonReader reading(inPieces(text, size));
            QVERIFY2(tokensOf(reading) == tokens && faultOf(reading) == faultOf(whole), text.c_str());
            JsonReader skipping(inPieces(text, size));
            skipping.skipValue();
            skipping.finish();
            QVERIFY2(faultOf(skipping) == faultOf(whole), text.c_str());
        }
    }
}

void JsonTest::callsEveryPrefixCut()
{
    Generator generator(3);
    for (int round = 0; round < 200; ++round) {
        const auto text = '[' + generator.value() + ']';
        for (std::size_t size = 0; size < text.size(); ++size)
            QVERIFY2(verdictOn(text.substr(0, size), Dialect::JavaScript) == FaultKind::Cut,
                     text.substr(0, size).c_str());
    }
}

void JsonTest::givesEachDialectsVerdict()
{
    struct Case {
        std::string text;
        std::optional<FaultKind> javaScript;
        std::optional<FaultKind> serde;
    };
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    const std::vector<Case> cases{
        {R"("\ud800")", {}, FaultKind::LoneSurrogate},
        {R"("\udc00")", {}, FaultKind::LoneSurrogate},
        {R"("\ud800\u0041")", {}, FaultKind::LoneSurrogate},
        {R"("\ud800\udc00")", {}, {}},
        {"1e999", {}, FaultKind::HugeNumber},
        {"-1e999", {}, FaultKind::HugeNumber},
        {"1e-999", {}, {}},
        {"123456789012345678901234567890", {}, {}},
        {nested(127), {}, {}},
        {nested(128), {}, FaultKind::TooDeep},
        {nested(100000), {}, FaultKind::TooDeep},
        {"[1,]", FaultKind::Syntax, FaultKind::Syntax},
        {R"("\u+123")", FaultKind::Syntax, FaultKind::Syntax},
        {"\xEF\xBB\xBF{}", FaultKind::Syntax, FaultKind::Syntax},
        {"01", FaultKind::Trailing, FaultKind::Trailing},
        {std::string("{}\0", 3), FaultKind::Trailing, FaultKind::Trailing},
    };
    for (const auto& [text, javaScript, serde] : cases) {
        QVERIFY2(verdictOn(text, Dialect::JavaScript) == javaScript, text.c_str());
        QVERIFY2(verdictOn(text, Dialect::Serde) == serde, text.c_str());
    }
}

void JsonTest::keepsTheBytesOfWhatIsNotChanged()
{
    const auto object = json::object(R"({"z":1.50,"a":{"y": 1e3,"b":"\u00e9\/"},"n":12345678901234567890})");
    QVERIFY(object);
    QCOMPARE(object->with("z", "[]"), R"({"z":[],"a":{"y": 1e3,"b":"\u00e9\/"},"n":12345678901234567890})");
    QCOMPARE(object->with("a", ""), R"({"z":1.50,"n":12345678901234567890})");
    QVERIFY(object->with("\n", "0").ends_with(R"(890,"\n":0})"));
    QCOMPARE(json::object(R"({"b":1,"":2,"b":3,"a":4,"\u0062":5})")->text(), R"({"b":5,"":2,"a":4})");

    Generator generator(4);
    for (int round = 0; round < 500; ++round) {
        const std::string value(trimmed(generator.value()));
        const auto text = R"({"k":)" + value + R"(,"a":0})";
        QCOMPARE(json::object(text).value_or(json::Object()).text(), text);
        QVERIFY(json::string(json::quoted(value)) == value);
        const auto pretty = json::pretty(text, 1000000);
        JsonReader plain(text);
        JsonReader laidOut(pretty);
        QVERIFY2(tokensOf(plain) == tokensOf(laidOut) && !laidOut.fault(), pretty.c_str());
    }
}

void JsonTest::readsOnlyTheTypeAskedFor()
{
    for (const auto* text : {"100", "1e2", "100.0"})
        QVERIFY2(json::count(text) == 100U, text);
    for (const auto* text : {"", "-1", "1.5", "1e300", "1e999", "\"1\"", "null", "1 1"})
        QVERIFY2(!json::count(text), text);
    QVERIFY(!json::object("[]") && !json::object(R"({"a":1,})") && !json::array("{}") && !json::string("1"));
    QCOMPARE(json::quoted("\x01\t\"\\/é"), R"("\u0001\t\"\\/é")");
}

void JsonTest::salvagesExactlyTheWholeRows()
{
    const std::vector<std::string> rows{R"("a":{"t":"é𠮷\"}","n":[1,2]})", R"("b":1234)", R"("c":"x,y")", R"("d":true)",
                                        R"("e":-1.5e3)"};
    std::string payload;
    // A number is known to be whole only once something follows it.
    std::vector<std::size_t> wholeAt;
    for (const auto& row : rows) {
        payload += (payload.empty() ? '{' : ',') + row;
        wholeAt.push_back(payload.size() + (isDigits(row.substr(row.size() - 1)) ? 1 : 0));
    }
    const auto file = memory::wrapped(payload + '}');
    for (std::size_t size = 0; size < file.size(); ++size) {
        std::string expected;
        for (std::size_t at = 0; at < rows.size() && wholeAt[at] <= size; ++at)
            expected += (at == 0 ? "" : ",") + rows[at];
        // A crash can also leave a file at its full length, with zeros for what was not written.
        for (const auto& bytes : {file.substr(0, size), file.substr(0, size) + std::string(file.size() - size, '\0')}) {
            QVERIFY(!agentmemory::decodeScope(bytes));
            QCOMPARE(agentmemory::salvageRows(bytes).text(), '{' + expected + '}');
        }
    }
}

const Suite<JsonTest> jsonSuite;

} // namespace bindery::test

#include "JsonTest.moc"
