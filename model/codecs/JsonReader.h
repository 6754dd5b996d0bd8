#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace bindery {

struct JsonFault {
    enum class Kind : std::uint8_t {
        Cut, ///< The text ends inside a value.
        Syntax,
        Trailing, ///< Something follows the value.
        TooDeep,
        LoneSurrogate,
        HugeNumber,
        Shape, ///< Valid JSON, but not the type that the caller asked for.
    };
    Kind kind = Kind::Syntax;
    std::size_t offset = 0;

    QString text() const;
};

/// Reads JSON one token at a time, in memory that does not grow with the text. Unlike simdjson it accepts what
/// JavaScript does, shows repeated member names, and serves everything that comes before a fault.
///
/// The first fault sticks: every later call fails too, so a caller may check once at the end. It does not validate
/// UTF-8.
class JsonReader
{
public:
    /// Whose verdict to give.
    enum class Dialect : std::uint8_t {
        JavaScript,
        Python, ///< It also accepts NaN, Infinity and -Infinity.
        Serde,  ///< Rust's serde_json also rejects lone surrogates, numbers beyond a double and nesting 128 deep.
    };
    enum class Type : std::uint8_t { Object, Array, String, Number, Literal, Invalid };
    /// Returns the next piece of the text, which must stay valid until the next call, or nothing at the end.
    using Source = std::function<std::optional<std::string_view>()>;

    explicit JsonReader(std::string_view text, Dialect dialect = Dialect::JavaScript);
    explicit JsonReader(Source source, Dialect dialect = Dialect::JavaScript);
    Q_DISABLE_COPY_MOVE(JsonReader)

    /// The type of the next value, judged by its first character.
    Type peek();

    bool enterObject() { return enter('{'); }
    /// Moves to the value of the next member. False after the last one, and on a fault.
    bool nextMember();
    /// The name of the member that nextMember() found last.
    const std::string& name() const { return m_name; }
    /// Where that name's opening quote is.
    std::size_t nameOffset() const { return m_nameOffset; }
    bool enterArray() { return enter('['); }
    bool nextElement() { return next(']'); }

    /// The view lasts until the next call. A lone surrogate comes back as its own three bytes, so two strings are
    /// equal exactly if their UTF-16 units are.
    std::optional<std::string_view> readString();
    /// Infinite if it is beyond a double.
    std::optional<double> readNumber();
    bool skipValue();
    /// Skips a value and returns its text. Only for a reader of one whole text.
    std::optional<std::string_view> readRaw();
    struct Numbers {
        std::size_t count = 0;
        bool areAllZero = true;
    };
    /// Skips an array of finite numbers, much faster than reading each. Anything else, valid or not, is left unread.
    /// Only for a reader of one whole text.
    std::optional<Numbers> skipNumbers();
    /// True if nothing but white space is left.
    bool finish();
    /// Records that the text is not what the caller needs here. Returns false.
    bool reject() { return fail(JsonFault::Kind::Shape); }

    std::size_t offset() const { return m_consumed + static_cast<std::size_t>(m_at - m_start); }
    const std::optional<JsonFault>& fault() const { return m_fault; }
    /// The deepest nesting so far.
    std::size_t deepest() const { return m_deepest; }

private:
    enum class Scanned : std::uint8_t { Whole, Short, Bad };

    /// The next character that is not white space, or NUL at the end and after a fault.
    char look() { return m_at != m_end && *m_at > ' ' ? *m_at : lookFurther(); }
    char lookFurther();
    bool refill();
    bool fail(JsonFault::Kind kind);
    bool failHere();
    bool failType();
    bool enter(char opener);
    bool next(char closer);
    /// These consume the token at hand, and leave its text in m_token.
    bool takeString();
    bool takeNumber();
    bool takeLiteral();
    bool takeWord(std::string_view word);
    bool startsNumber(char first) const;
    Scanned scanString(const char*& at);
    Scanned scanEscape(const char*& at);
    bool skipScalar(char first);
    bool skipName();

    const char* m_start = nullptr;
    const char* m_at = nullptr;
    const char* m_end = nullptr;
    std::size_t m_consumed = 0;
    Source m_source;
    std::string m_buffer;
    Dialect m_dialect = Dialect::JavaScript;
    std::size_t m_depth = 0;
    std::size_t m_deepest = 0;
    bool m_isFirst = false;
    std::string_view m_token;
    bool m_tokenHasEscapes = false;
    std::string m_unescaped;
    std::string m_name;
    std::size_t m_nameOffset = 0;
    /// What closes each container that skipValue() is in.
    std::string m_closers;
    std::optional<JsonFault> m_fault;
};

} // namespace bindery
