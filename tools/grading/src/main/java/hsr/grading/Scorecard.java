package hsr.grading;

import hsr.checking.fuzz.Commands;
import hsr.grading.pack.Skill;
import hsr.harness.RunFailure;
import hsr.harness.Status;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One renderer's marks. Failed skills come first, and among them those that no other explains. */
public record Scorecard(Commands commands, List<Mark> marks) {
    public Scorecard {
        // A known mistake that explains only a few of the wrong images may fit by chance, so it goes before no guess.
        boolean guessesGoLater = wrongScenes(marks, true) >= wrongScenes(marks, false);
        marks = marks.stream()
                .sorted(Comparator.<Mark>comparingInt(mark -> urgencyOf(mark.fault(), guessesGoLater))
                        .thenComparing(Mark::skill))
                .toList();
    }

    public String name() {
        return commands.entrant().label();
    }

    private static int wrongScenes(List<Mark> marks, boolean areExplained) {
        return marks.stream()
                .filter(mark -> mark.fault() != null && mark.fault().isExplained() == areExplained)
                .mapToInt(mark -> mark.scenes() - mark.scenesRight())
                .sum();
    }

    private static int urgencyOf(Mark.@Nullable Fault fault, boolean guessesGoLater) {
        return fault == null ? 3 : fault.followsFrom() != null ? 2 : guessesGoLater && !fault.isExplained() ? 1 : 0;
    }

    public List<Mark> failed() {
        return marks.stream().filter(mark -> mark.fault() != null).toList();
    }

    public boolean passed() {
        return failed().isEmpty();
    }

    public long skillsClaimed() {
        return marks.stream().filter(Mark::isClaimed).count();
    }

    public long skillsPassed() {
        return skillsClaimed() - failed().size();
    }

    public Mark markOf(Skill skill) {
        return marks.stream().filter(mark -> mark.skill() == skill).findFirst().orElseThrow();
    }

    /** Why it could not be started, if so. */
    public Optional<String> notStarted() {
        return failed().stream()
                .flatMap(mark -> Stream.ofNullable(
                        Objects.requireNonNull(mark.fault()).smallest().failure()))
                .filter(failure -> failure.status() == Status.UNAVAILABLE)
                .map(RunFailure::getMessage)
                .findFirst();
    }

    /** As in "9 of 10 skills pass". */
    public String score() {
        return skillsPassed() + " of " + skillsClaimed() + " skills pass";
    }
}
