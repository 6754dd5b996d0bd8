#include "model/formats/jsonrag/PrettyPrint.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

namespace bindery::jsonrag {
namespace {

constexpr std::size_t mostPerValue = 64 * std::size_t{1024};

std::string shortEmbedding(const Element& record)
{
    constexpr std::size_t mostShown = 60;
    const auto text = record[Field::Embedding];
    if (text.size() <= mostShown)
        return std::string(text);
    const auto start = text.substr(0, text.substr(0, mostShown).rfind(',') + 1);
    const auto rest =
        record.numbers ? Tr::tr("%n number(s)", nullptr, plural(record.numbers->count)) : Tr::tr("not all numbers");
    return fromUtf8Lossy(start).simplified().toStdString() + " … " + rest.toStdString() + ']';
}

void appendIndented(std::string& out, std::string_view text)
{
    for (const auto line : linesOf(text))
        out.append("  ").append(line).append("\n");
}

} // namespace

std::string prettyRecord(const Element& record)
{
    if (!record.isObject())
        return json::pretty(record.text, mostPerValue);
    std::string out = "{";
    JsonReader reader(record.text);
    for (reader.enterObject(); reader.nextMember();) {
        const auto name = json::quoted(reader.name());
        const auto value = reader.readRaw();
        if (!value)
            break;
        const bool isEmbedding = value->data() == record[Field::Embedding].data();
        auto text = isEmbedding ? shortEmbedding(record) : std::string(*value);
        if (!isEmbedding && !value->starts_with('"'))
            text = replaced(trimmedEnd(json::pretty(*value, mostPerValue)), "\n", "\n  ");
        out.append(out.size() > 1 ? ",\n  " : "\n  ").append(name).append(": ").append(text);
    }
    return out + (reader.fault() ? "\n" : "\n}\n");
}

std::string prettyBreakage(const Layout& layout)
{
    constexpr std::size_t around = 240;
    const auto offset = layout.breakage->fault.offset;
    const auto from = offset - std::min(offset, around);
    const auto after = layout.afterFault();
    const auto heading = after.empty() ? Tr::tr("The file ends here, after %1 bytes.").arg(offset)
                                       : Tr::tr("The JSON ends here, at byte %1, and %2 follow.")
                                             .arg(QString::number(offset), sizeText(after.size()));
    const QStringList lines{(from > 0 ? "…" : "") + escapedForDisplay(layout.bytes.substr(from, offset - from)),
                            "▲ " + heading, excerpt(after, around)};
    return lines.join('\n').trimmed().toStdString() + '\n';
}

std::string prettyStore(std::string_view bytes)
{
    const auto converted = fromUtf16(bytes);
    const auto layout = readLayout(converted ? std::string_view(*converted) : bytes);
    auto out =
        converted ? "(UTF-16)\n" : std::string(layout.bytes.substr(0, layout.byteOrderMarks * byteOrderMark.size()));
    if (!layout.isObject && !layout.breakage)
        return out + json::pretty(withoutBom(layout.bytes), limits::mebibyte);
    for (const auto& member : layout.members) {
        out += json::quoted(member.name) + (member.isList ? ": [\n" : ":\n");
        for (const auto& record : member.records)
            appendIndented(out, prettyRecord(record));
        if (!member.isList)
            appendIndented(out, json::pretty(member.value, mostPerValue));
        else if (!member.value.empty())
            out += "]\n";
    }
    if (!layout.breakage)
        return out;
    if (layout.breakage->cut)
        appendIndented(out, prettyRecord(*layout.breakage->cut));
    out += prettyBreakage(layout);
    for (const auto& record : layout.breakage->stranded)
        appendIndented(out, prettyRecord(record));
    return out;
}

} // namespace bindery::jsonrag
