#include "model/report/ReportFile.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Database.h"
#include "model/codecs/sqlite/RawFiles.h"
#include "model/discovery/Detection.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/store/Capabilities.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

#include <algorithm>

namespace bindery {
namespace {

constexpr const char* htmlHead = R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="color-scheme" content="light dark">
<style>
body { font: 15px/1.45 system-ui, sans-serif; margin: 2em auto; max-width: 90em; padding: 0 1em }
h1 { font-size: 1.5em; overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #8885; padding: .3em .6em; text-align: left; vertical-align: top }
.before, .after { font-family: monospace; white-space: pre-wrap; overflow-wrap: anywhere; width: 38% }
.before:not(:empty) { background: #e5393522 }
.after:not(:empty) { background: #43a04722 }
svg { display: block; width: 100%; max-width: 70em; border: 1px solid #8885; border-radius: 6px }
svg path { fill: none; stroke-linecap: round; stroke-linejoin: round }
svg text { font-size: 13px; fill: CanvasText; stroke: Canvas; stroke-width: 3px; paint-order: stroke }
</style>
)";

QString element(const char* name, const QString& text, const QString& styleClass = {})
{
    return QStringLiteral("<%1%2>%3</%1>")
        .arg(name, styleClass.isEmpty() ? QString() : " class=\"" + styleClass + '"', text.toHtmlEscaped());
}

QString htmlOf(const Report& report)
{
    auto html = htmlHead + element("title", report.title) + '\n' + element("h1", report.title) + '\n';
    for (const auto& sentence : report.summary)
        html += element("p", sentence) + '\n';
    for (const auto& [title, notes, svg] : report.figures)
        html += element("h2", title) + '\n' + svg + element("p", notes.join(' ')) + '\n';
    for (const auto& table : report.tables) {
        html += element("h2", table.title) + '\n';
        if (table.rows.empty()) {
            html += element("p", Tr::tr("None.")) + '\n';
            continue;
        }
        html += "<table>\n<tr>";
        for (const auto& column : table.columns)
            html += element("th", column.label);
        for (const auto& row : table.rows) {
            html += "</tr>\n<tr>";
            for (qsizetype at = 0; const auto& column : table.columns)
                html += element("td", row.at(at++), column.id);
        }
        html += "</tr>\n</table>\n";
    }
    return html;
}

QByteArray jsonOf(const Report& report)
{
    QJsonObject object{{"schema", 1}, {"title", report.title}, {"summary", QJsonArray::fromStringList(report.summary)}};
    for (const auto& table : report.tables) {
        QJsonArray rows;
        for (const auto& row : table.rows) {
            QJsonObject cells;
            for (qsizetype at = 0; const auto& column : table.columns)
                cells[column.id] = row.at(at++);
            rows.append(cells);
        }
        object[table.id] = rows;
    }
    return QJsonDocument(object).toJson();
}

QString csvLine(QStringList cells)
{
    for (auto& cell : cells) {
        const auto start = cell.trimmed();
        if (!start.isEmpty() && QStringLiteral("=+-@＝＋－＠").contains(start.front()))
            cell.prepend('\'');
        cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    return cells.join(',') + "\r\n";
}

QString csvOf(const Report::Table& table)
{
    QStringList ids;
    std::ranges::transform(table.columns, std::back_inserter(ids), &Report::Column::id);
    auto text = csvLine(ids);
    for (const auto& row : table.rows)
        text += csvLine(row);
    return text;
}

bool liesIn(const Store& store, const std::string& target)
{
    const auto inner = pathBelow(store.root, target);
    // Snapshots are JSON files in a hidden folder beside the content.
    return inner
           && ((inner->starts_with('.') && inner->contains('/')) || pathBelow(store.content, *inner)
               || (capabilityOf<HasSidecars>(store) != nullptr
                   && capabilityOf<HasSidecars>(store)->claims(store, *inner)));
}

/// An earlier report may be replaced, also in somebody's folder of notes.
bool isPartOfAnyStore(const std::string& target)
{
    if (FileIdentity::at(target).value_or(FileIdentity()).size == 0)
        return false;
    const auto holdsIt = [&](const Store& other) {
        return formatOf(other).shape() == Shape::FileForEachItem ? lowercased(target).ends_with(".md")
                                                                 : liesIn(other, target);
    };
    return sqlite::isDatabase(target)
           || std::ranges::any_of(std::array{target, std::string(parentOf(target))}, [&](const std::string& path) {
                  return std::ranges::any_of(detectStores(path).value_or(std::vector<Store>()), holdsIt);
              });
}

} // namespace

std::optional<ReportForm> reportFormOf(std::string_view path)
{
    const auto name = lowercased(path);
    if (name.ends_with(".html") || name.ends_with(".htm"))
        return ReportForm::Html;
    if (name.ends_with(".json"))
        return ReportForm::Json;
    return name.ends_with(".csv") ? std::optional(ReportForm::Csv) : std::nullopt;
}

QByteArray render(const Report& report, ReportForm form)
{
    if (form == ReportForm::Json)
        return jsonOf(report);
    return (form == ReportForm::Html ? htmlOf(report) : csvOf(report.tables.front())).toUtf8();
}

Result<std::string> placeForReport(const std::string& path, const Store& store)
{
    if (!reportFormOf(path))
        return failure(path, Tr::tr("The name of a report must end in .html, .json or .csv"), Error::Kind::BadRequest);
    return placeOutside(store, path);
}

Result<std::string> placeOutside(const Store& store, const std::string& path)
{
    const auto folder = canonicalPath(path.contains('/') ? std::string(parentOf(path)) : ".");
    BINDERY_TRY(folder);
    auto target = canonicalPath(path).value_or(joinPath(*folder, nameOf(path)));
    if (liesIn(store, target))
        return failure(path, Tr::tr("It lies in the store, and looking changes nothing there. Save it elsewhere"),
                       Error::Kind::BadRequest);
    if (std::ranges::any_of(split(target, '/'), isRecordsFolder)
        || pathBelow(canonicalPath(ownDataPath({})).value_or(ownDataPath({})), target))
        return failure(path, Tr::tr("It lies among Bindery's own records and backups. Save it elsewhere"),
                       Error::Kind::BadRequest);
    if (isPartOfAnyStore(target))
        return failure(path, Tr::tr("That file belongs to a store, and would be lost. Save it elsewhere"),
                       Error::Kind::BadRequest);
    return target;
}

Result<> saveReport(const Report& report, const std::string& path, const Store& store)
{
    const auto target = placeForReport(path, store);
    BINDERY_TRY(target);
    QSaveFile file(QFile::decodeName(target->c_str()));
    if (!file.open(QIODevice::WriteOnly) || file.write(render(report, reportFormOf(path).value())) < 0
        || !file.commit())
        return failure(path, file.errorString(), EIO);
    return {};
}

} // namespace bindery
