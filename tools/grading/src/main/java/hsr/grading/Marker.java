package hsr.grading;

import hsr.grading.pack.Exercise;
import hsr.grading.pack.Mistake;
import hsr.grading.pack.Skill;
import hsr.model.Difference;
import hsr.model.IdImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Marks one renderer's answers. The likely mistake is the one whose imitation gives nearly the same wrong images. */
final class Marker {
    private static final double MOST_LEFT_UNEXPLAINED = 0.25;

    private final Map<Skill, List<Answer>> answers;
    private final Map<Mistake, Map<Skill, Long>> unexplained = new EnumMap<>(Mistake.class);

    /** A skill that is not claimed has no answers. */
    Marker(Map<Skill, List<Answer>> answers) {
        this.answers = answers;
    }

    Mark mark(Skill skill, int scenes) {
        List<Answer> wrong =
                answersTo(skill).stream().filter(answer -> !answer.isRight()).toList();
        return new Mark(
                skill,
                answersTo(skill).isEmpty() ? 0 : scenes,
                answersTo(skill).size() - wrong.size(),
                wrong.stream()
                        .min(Comparator.comparingInt(
                                answer -> answer.exercise().scene().triangleCount()))
                        .map(smallest -> fault(skill, smallest))
                        .orElse(null));
    }

    private List<Answer> answersTo(Skill skill) {
        return answers.getOrDefault(skill, List.of());
    }

    private Mark.Fault fault(Skill skill, Answer smallest) {
        if (smallest.image() == null) {
            return new Mark.Fault(smallest, "It gave no image: " + smallest.fault() + ".", null);
        }
        if (smallest.isRightAfresh()) {
            return new Mark.Fault(
                    smallest,
                    "It keeps something from an earlier request, such as a buffer that it does not clear: a fresh process gets this scene right.",
                    null);
        }
        return Arrays.stream(Mistake.values())
                .filter(mistake -> explains(mistake, skill) && !isRuledOut(mistake))
                .min(Comparator.<Mistake>comparingLong(mistake -> leftBy(mistake, skill))
                        .thenComparingLong(mistake -> Arrays.stream(Skill.values())
                                .mapToLong(any -> leftBy(mistake, any))
                                .sum()))
                .map(mistake -> new Mark.Fault(
                        smallest,
                        mistake.sentence(),
                        mistake.skill() != skill && hasFailed(mistake.skill()) && explains(mistake, mistake.skill())
                                ? mistake.skill()
                                : null))
                .orElseGet(() -> new Mark.Fault(smallest, skill.advice() + earlierFailure(skill), null));
    }

    private String earlierFailure(Skill skill) {
        return Arrays.stream(Skill.values())
                .filter(other -> other.compareTo(skill) < 0 && hasFailed(other))
                .findFirst()
                .map(other -> " Or the cause is the earlier failure, under " + other.title() + ".")
                .orElse("");
    }

    private boolean explains(Mistake mistake, Skill skill) {
        return (double) leftBy(mistake, skill) <= MOST_LEFT_UNEXPLAINED * (double) differences(skill, Exercise::answer);
    }

    /** It may fit a few images by chance, but not if the scenes that are made to show it are right. */
    private boolean isRuledOut(Mistake mistake) {
        return !hasFailed(mistake.skill()) && leftBy(mistake, mistake.skill()) > 0;
    }

    private boolean hasFailed(Skill skill) {
        return !answersTo(skill).stream().allMatch(Answer::isRight);
    }

    private long leftBy(Mistake mistake, Skill skill) {
        return unexplained
                .computeIfAbsent(mistake, any -> new EnumMap<>(Skill.class))
                .computeIfAbsent(skill, any -> differences(skill, mistake::imitate));
    }

    /** The pixels in which the renderer's images of a skill's scenes differ from others. */
    private long differences(Skill skill, Function<Exercise, IdImage> others) {
        return answersTo(skill).stream()
                .flatMap(answer -> Optional.ofNullable(answer.image())
                        .flatMap(image -> Difference.between(others.apply(answer.exercise()), image))
                        .stream())
                .mapToLong(Difference::samples)
                .sum();
    }
}
