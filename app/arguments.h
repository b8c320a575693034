#pragma once

#include "core/base/progress.h"
#include "core/io/formats.h"
#include "core/io/text/json_values.h"

#include <QCommandLineParser>

namespace marey {

/// A command line that makes no sense, as opposed to bad input. It ends the program with status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The words after a sub-command's name. Declare what it takes, parse, then ask; asking throws a UsageError for a bad
/// value.
class Arguments {
public:
    Arguments(const QString& command, const QString& summary, const QStringList& words);

    /// A name in square brackets may be left out, and a last one that ends in “...” may be repeated.
    void addPositional(const QString& name, const QString& help);
    /// Without `valueName` it is a flag.
    void addOption(const QString& name, const QString& valueName, const QString& help);
    /// OUT; --frames; --fps.
    void addOutput();
    void addFrames();
    void addResampling();
    /// --skeleton, and the --input options that override a guess.
    void addReadOptions();
    /// --force and --rest-frame.
    void addWriteOptions();
    /// Prints the help and exits if that was asked for.
    void parse();

    /// Empty for one that was left out.
    QString positional(int index) const { return parser_.positionalArguments().value(index); }

    QStringList positionalsFrom(int index) const { return parser_.positionalArguments().mid(index); }

    bool has(const QString& name) const { return parser_.isSet(name); }

    QString text(const QString& name) const { return parser_.value(name); }

    QStringList texts(const QString& name) const { return parser_.values(name); }

    /// Each option that was given, with its text.
    std::vector<std::pair<QString, QString>> optionsInOrder() const;

    void require(const QString& name) const;
    /// Throws if both are given.
    void refuseTogether(const QString& one, const QString& other) const;

    std::optional<double> number(const QString& name, double min, double max) const;
    std::optional<int> integer(const QString& name, int min, int max) const;
    /// Exactly `count` numbers, from an option that must be given.
    std::vector<double> numbers(const QString& name, int count, QChar separator = ',') const;
    /// Of --fps.
    std::optional<double> rate() const;
    /// "A:B", or one frame.
    std::optional<FrameRange> frames(const QString& name) const;
    /// In metres: a number, or m, cm, mm, in or ft.
    std::optional<double> unit(const QString& name) const;
    std::optional<Axes> axes(const QString& name) const;
    EulerOrder chanOrder(const QString& name) const;
    ReadOptions readOptions() const;
    WriteOptions writeOptions() const;

    template <class Enum>
    std::optional<Enum> choice(const QString& name, std::span<const Choice> choices) const {
        if (has(name) && !choiceKeys(choices).contains(text(name)))
            reject(name, Tr::tr("one of %1").arg(choiceKeys(choices).join(", ")));
        return has(name) ? std::optional(choiceOf<Enum>(text(name), choices)) : std::nullopt;
    }

    /// Throws if `path`, which is to be written besides the main output, is a file that a positional argument,
    /// --skeleton or one of `options` names, or the skeleton that goes with an AMC among those.
    void checkSecondOutput(const QString& path, const QStringList& options = {}) const;

    [[noreturn]] void reject(const QString& name, const QString& expectation) const;

    /// Printed on standard error when the sub-command ends.
    Warnings warnings;

private:
    QCommandLineParser parser_;
    QStringList words_;
    QStringList positionals_;
};

void printText(std::string_view text);
void printJson(const QJsonObject& result);

/// Prints each tenth of the way on standard error.
Progress printedProgress();

/// The object that the option names, or none if it is not given. Throws if the scene has no such object.
ObjectId namedObject(const Arguments& arguments, const QString& option, const Scene& scene);

} // namespace marey
