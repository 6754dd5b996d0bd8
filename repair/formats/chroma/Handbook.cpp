#include "repair/formats/Handbook.h"

#include "model/io/Hash.h"
#include "model/io/Text.h"
#include "model/io/Uuid.h"
#include "model/vectors/Scramble.h"
#include "repair/formats/chroma/ChromaDemo.h"

#include <cmath>

namespace bindery {
namespace {

constexpr std::size_t dimension = 64;

struct Chapter {
    std::string_view team;
    std::string_view source;
    std::size_t chunks = 0;
    /// It drifts from the first to the last. Chapters that share words lie side by side.
    std::string_view words;
};

constexpr std::array chapters{
    Chapter{"Deck", "deck/mooring.md", 210, "rope bollard winch fender gangway berth ramp tide anchor chain"},
    Chapter{"Deck", "deck/loading.md", 260, "ramp berth lorry trailer lashing deck ballast axle manifest cargo"},
    Chapter{"Bridge", "bridge/navigation.md", 300, "anchor tide buoy chart compass radar course channel beacon pilot"},
    Chapter{"Bridge", "bridge/weather.md", 170, "radar beacon fog gale swell forecast barometer squall frost"},
    Chapter{"Engine", "engine/service.md", 320,
            "piston gasket filter coolant bearing shaft propeller diesel pump valve"},
    Chapter{"Engine", "engine/electrics.md", 150, "pump valve battery cable fuse generator switchboard charger"},
    Chapter{"Safety", "safety/drills.md", 230, "lifeboat raft muster whistle flare alarm hose smoke extinguisher"},
    Chapter{"Safety", "safety/first-aid.md", 110, "smoke alarm burn bandage splint stretcher pulse fever"},
    Chapter{"Galley", "galley/recipes.md", 270, "herring chowder loaf butter oven kettle pastry cocoa menu"},
    Chapter{"Galley", "galley/hygiene.md", 120, "menu oven allergen fridge apron sink thermometer"},
    Chapter{"Office", "office/tickets.md", 280, "timetable booking cabin fare ticket refund voucher receipt"},
    Chapter{"Office", "office/accounts.md", 190, "receipt refund invoice ledger budget audit payroll pension"},
    Chapter{"People", "people/hiring.md", 70, "vacancy applicant interview reference offer contract"},
    Chapter{"People", "people/leave.md", 140, "contract payroll roster shift overtime holiday absence"},
    Chapter{"Office", "office/pets.md", 60, "kennel leash muzzle carrier vaccination cabin"},
    Chapter{"Bridge", "bridge/wildlife.md", 100, "seal puffin porpoise nest colony binoculars"}};

// Between the slots stand only words that every chapter uses.
constexpr std::array patterns{
    "Check the # and the # before each crossing.",  "If the # is in doubt, ask about the #.",
    "Note the # in the log, with the # beside it.", "The # comes first, and then the #.",
    "Once a week, compare the # with the #.",       "Never leave the # until the # is done.",
    "A change of # may call for another #.",        "New staff learn the # along with the #."};

struct Passage {
    std::string text;
    Vector vector = Vector(dimension);
};

/// Each word has a direction of its own, and a text has the sum of its words.
void addDirection(Vector& vector, std::string_view word, float weight)
{
    const auto seed = ContentHash::of(word).low;
    for (std::size_t at = 0; at < dimension; ++at)
        vector[at] += weight * scrambledShare(seed + at);
}

void normalise(Vector& vector)
{
    const auto length = static_cast<float>(lengthOf(vector));
    std::ranges::transform(vector, vector.begin(), [=](float value) { return value / length; });
}

/// Mostly one near the chapter's subject at this point, and now and then any of the next chapter's.
std::string_view wordFor(const Chapter& chapter, std::size_t number, std::uint64_t seed)
{
    const auto place = static_cast<std::size_t>(&chapter - chapters.data());
    const bool strays = scrambled(~seed) % 7 == 0;
    std::vector<std::string_view> words;
    std::ranges::copy(split(chapters.at((place + (strays ? 1 : 0)) % chapters.size()).words, ' '),
                      std::back_inserter(words));
    const auto count = static_cast<float>(words.size());
    const auto focus = count * static_cast<float>(number) / static_cast<float>(chapter.chunks);
    const auto near = static_cast<std::size_t>(std::abs(focus + (4.5F * scrambledShare(seed))));
    return words[strays ? scrambled(seed) % words.size() : near < words.size() ? near : (2 * words.size()) - 1 - near];
}

Passage passageOf(const Chapter& chapter, std::size_t number, std::uint64_t seed)
{
    seed += ContentHash::of(chapter.source).low + (number * 64);
    Passage passage;
    for (int sentence = 0; sentence < 3; ++sentence) {
        const std::string_view pattern = patterns.at(scrambled(++seed) % patterns.size());
        addDirection(passage.vector, pattern, 0.9F);
        std::string_view previous;
        for (const char letter : pattern) {
            if (letter != '#') {
                passage.text += letter;
                continue;
            }
            auto word = previous;
            while (word == previous)
                word = wordFor(chapter, number, ++seed);
            passage.text += previous = word;
            addDirection(passage.vector, word, 1);
        }
        passage.text += sentence < 2 ? " " : "";
    }
    addDirection(passage.vector, passage.text, 2.6F);
    normalise(passage.vector);
    return passage;
}

void addChapter(chroma::StoreWriter& writer, const Chapter& chapter, bool isLater)
{
    const std::string source(chapter.source);
    const bool isRebuilt = isLater && source == "safety/first-aid.md";
    const bool isRevised = isLater && (source == "office/tickets.md" || source == "engine/service.md");
    for (std::size_t number = 0; number < chapter.chunks; ++number) {
        auto passage = passageOf(chapter, number, 0);
        if (isRevised && number % 31 == 7) {
            const auto addition = passageOf(*std::next(&chapter, number % 2 == 0 ? 1 : -1), 20, number);
            passage.text += ' ' + addition.text.substr(0, addition.text.find('.') + 1);
            std::ranges::transform(passage.vector, addition.vector, passage.vector.begin(), std::plus());
            normalise(passage.vector);
        }
        const std::map<std::string, std::string> fields{{"team", std::string(chapter.team)},
                                                        {"page", std::to_string(1 + (number / 6))},
                                                        {"chunk", std::to_string(number)}};
        const auto name = source + std::to_string(number);
        writer.add(uuidFrom(isRebuilt ? name + "again" : name), passage.text, passage.vector, source, fields);
        if (isLater && source == "galley/hygiene.md" && number < 40)
            writer.add(uuidFrom(name + "copy"), passage.text, passage.vector, source, fields);
    }
}

} // namespace

std::vector<DemoFile> handbookFiles()
{
    std::vector<DemoFile> files;
    for (const bool isLater : {true, false}) {
        const auto database = Database::temporary();
        chroma::StoreWriter writer(*database);
        database->execute("BEGIN");
        writer.startCollection("handbook", dimension);
        for (const auto& chapter : chapters) {
            if (chapter.source != (isLater ? "people/hiring.md" : "office/pets.md"))
                addChapter(writer, chapter, isLater);
        }
        const auto folder = (isLater ? handbookName : earlierHandbookName) + '/';
        for (auto& [path, content] : writer.flush(true))
            files.push_back({folder + path, std::move(content)});
        database->execute("COMMIT; VACUUM");
        files.push_back({folder + chroma::databaseName, database->serialised()});
    }
    return files;
}

} // namespace bindery
