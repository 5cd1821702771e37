package hsr.grading;

import hsr.checking.mistakes.LikelyMistake;
import hsr.checking.mistakes.Mistake;
import hsr.checking.mistakes.Probes;
import hsr.grading.pack.Skill;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Marks one renderer's answers. */
final class Marker {
    private static final double MOST_LEFT_UNEXPLAINED = 0.25;

    private final Map<Skill, List<Answer>> answers;
    private final Map<Mistake, Map<Skill, Double>> unexplained = new EnumMap<>(Mistake.class);
    private final Map<Skill, List<Probes>> probes = new EnumMap<>(Skill.class);
    private final Map<Skill, List<Mistake>> fitting = new EnumMap<>(Skill.class);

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
            return new Mark.Fault(smallest, "It gave no image: " + smallest.fault() + ".", true, null);
        }
        if (smallest.isRightAfresh()) {
            return new Mark.Fault(
                    smallest,
                    "It keeps something from an earlier request, such as a buffer that it does not clear: a fresh process gets this scene right.",
                    true,
                    null);
        }
        return fitting(skill).stream()
                .filter(mistake -> !isRuledOut(mistake))
                .min(Comparator.<Mistake>comparingDouble(mistake -> leftBy(mistake, skill))
                        .thenComparingDouble(mistake -> Arrays.stream(Skill.values())
                                .mapToDouble(any -> leftBy(mistake, any))
                                .sum()))
                .map(mistake -> {
                    Skill own = Skill.lackedBy(mistake);
                    return new Mark.Fault(
                            smallest, mistake.sentence(), true, own != skill && hasFailed(own) ? own : null);
                })
                .orElseGet(() -> new Mark.Fault(smallest, skill.advice() + earlierFailure(skill), false, null));
    }

    private String earlierFailure(Skill skill) {
        return Arrays.stream(Skill.values())
                .filter(other -> other.compareTo(skill) < 0 && hasFailed(other))
                .findFirst()
                .map(other -> " Or the cause is the earlier failure, under " + other.title() + ".")
                .orElse("");
    }

    /** Those whose imitations fit the images of a skill's scenes, the best first. */
    private List<Mistake> fitting(Skill skill) {
        return fitting.computeIfAbsent(skill, any -> LikelyMistake.fitting(probesOf(skill), MOST_LEFT_UNEXPLAINED));
    }

    /** It may fit a few images by chance, but not if it does not fit the scenes that are made to show it. */
    private boolean isRuledOut(Mistake mistake) {
        Skill own = Skill.lackedBy(mistake);
        return hasFailed(own) ? !fitting(own).contains(mistake) : LikelyMistake.leftBy(mistake, probesOf(own), 0) > 0;
    }

    private boolean hasFailed(Skill skill) {
        return !answersTo(skill).stream().allMatch(Answer::isRight);
    }

    private double leftBy(Mistake mistake, Skill skill) {
        return unexplained
                .computeIfAbsent(mistake, any -> new EnumMap<>(Skill.class))
                .computeIfAbsent(
                        skill, any -> LikelyMistake.leftBy(mistake, probesOf(skill), Double.POSITIVE_INFINITY));
    }

    private List<Probes> probesOf(Skill skill) {
        return probes.computeIfAbsent(
                skill,
                any -> answersTo(skill).stream()
                        .flatMap(answer -> Stream.ofNullable(answer.image())
                                .map(image -> answer.exercise().probe(image)))
                        .toList());
    }
}
