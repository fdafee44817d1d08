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
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.SolutionNames;
import org.sweepbench.solutions.source.EntryNames;
import org.sweepbench.solutions.source.LoneFile;
import org.sweepbench.solutions.source.Student;

/** Turns the files, folders and zips that a user names into submissions: at least one for each student. */
public final class Intake {
    private Intake() {}

    /**
     * Reads all the inputs.
     *
     * @param soleStudent whose all the inputs are, or null to tell that from their names
     * @param notes gets a line for each file that has no result of its own
     */
    public static List<Submission> of(
            List<Path> given, @Nullable String soleStudent, @Nullable String method, Consumer<String> notes) {
        SolutionCompiler.requireJdk();
        List<Path> inputs = given.stream().distinct().toList();
        List<String> names = SolutionNames.of(inputs, List.of());
        List<Student> named =
                inputs.stream().flatMap(input -> studentOf(input).stream()).toList();
        Roster roster = new Roster(method, notes);
        for (int i = 0; i < inputs.size(); i++) {
            Path input = inputs.get(i);
            String path = input.toString();
            boolean isFolder = Files.isDirectory(input);
            boolean isZip = !isFolder && Item.isZip(path);
            Optional<Owner> known = Optional.ofNullable(soleStudent)
                    .map(Owner::new)
                    .or(() -> studentOf(input).map(student -> Owner.of(student, named)));
            Owner owner = known.orElse(
                    new Owner(isZip && Item.isZip(names.get(i)) ? EntryNames.stemOf(names.get(i)) : names.get(i)));
            try (ZipFile zip = isZip ? Listings.open(ZipFile.builder().setPath(input)) : null) {
                if (zip == null && !isFolder) {
                    roster.submissions.addAll(Submission.of(
                            owner,
                            LoneFile.read(input),
                            LoneFile.helpersOf(input, soleStudent == null ? inputs : List.of(), method),
                            method));
                    continue;
                }
                List<Item> items = zip == null ? Listings.ofFolder(input) : Listings.ofZip(path, zip);
                if (known.isPresent()) {
                    roster.addStudent(owner, path, items);
                } else if (inputs.size() == 1) {
                    roster.addClass(new Bundle(owner.name(), path, items), "");
                } else {
                    roster.addStudentOrGroup(new Bundle(owner.name(), path, items));
                }
            } catch (IOException e) {
                roster.submissions.add(new Submission.Refused(owner, path, BadInputException.describe(e)));
            } catch (BadInputException e) {
                roster.submissions.add(new Submission.Refused(owner, path, String.valueOf(e.getMessage())));
            }
        }
        return roster.submissions;
    }

    private static Optional<Student> studentOf(Path input) {
        return Student.of(String.valueOf(input.getFileName()), Files.isDirectory(input));
    }
}
