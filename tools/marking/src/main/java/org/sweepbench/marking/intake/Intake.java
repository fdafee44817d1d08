package org.sweepbench.marking.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.source.EntryNames;
import org.sweepbench.solutions.source.LoneFile;
import org.sweepbench.solutions.source.Student;

/** Turns the files, folders and zips that a user names into submissions: at least one for each student. */
public final class Intake {
    private Intake() {}

    /**
     * Reads all the inputs.
     *
     * @param names what to call the student of each input that is one student's
     * @param oneStudent whether no input is a class, whatever it looks like
     * @param notes gets a line for each file that has no result of its own
     */
    public static List<Submission> of(
            List<Path> inputs,
            List<String> names,
            boolean oneStudent,
            @Nullable String method,
            Consumer<String> notes) {
        Roster roster = new Roster(method, notes);
        List<Student> named =
                inputs.stream().flatMap(input -> studentOf(input).stream()).toList();
        for (int i = 0; i < inputs.size(); i++) {
            Path input = inputs.get(i);
            boolean isFolder = Files.isDirectory(input);
            boolean isZip = !isFolder && Item.isZip(input.toString());
            Optional<Student> student = oneStudent ? Optional.empty() : studentOf(input);
            String name = student.map(one -> one.nameAmong(named))
                    .orElse(isZip && Item.isZip(names.get(i)) ? EntryNames.stemOf(names.get(i)) : names.get(i));
            try (ZipFile zip = isZip ? Listings.open(ZipFile.builder().setPath(input)) : null) {
                if (zip == null && !isFolder) {
                    roster.add(Submission.of(
                            name,
                            LoneFile.read(input),
                            LoneFile.helpersOf(input, oneStudent ? List.of() : inputs, method),
                            method));
                    continue;
                }
                List<Item> items = zip == null ? Listings.ofFolder(input) : Listings.ofZip(input.toString(), zip);
                Level level = new Level(name, input.toString(), items, "");
                if (oneStudent || student.isPresent()) {
                    roster.addStudent(name, HandIn.of(level.path(), items, method));
                } else if (inputs.size() == 1) {
                    roster.addClass(level);
                } else {
                    roster.addStudentOrGroup(name, level);
                }
            } catch (IOException e) {
                roster.add(List.of(new Submission.Refused(name, input.toString(), BadInputException.describe(e))));
            } catch (BadInputException e) {
                roster.add(List.of(new Submission.Refused(name, input.toString(), String.valueOf(e.getMessage()))));
            }
        }
        return roster.submissions();
    }

    private static Optional<Student> studentOf(Path input) {
        return Student.of(String.valueOf(input.getFileName()), Files.isDirectory(input));
    }
}
