package hsr.grading;

import hsr.checking.Entrant;
import hsr.checking.fuzz.Commands;
import hsr.grading.pack.Exercise;
import hsr.grading.pack.Pack;
import hsr.grading.pack.Skill;
import hsr.harness.RunFailure;
import hsr.harness.Runner;
import hsr.harness.Status;
import hsr.io.FileFaults;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.programs.worker.Claims;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs renderers through a pack. */
public final class Grader {
    private final Pack pack;
    private final Pack alwaysCulled;
    private final Runner runner;

    /** The time limit is for each scene. */
    public Grader(Pack pack, double timeoutSeconds) {
        this.pack = pack;
        alwaysCulled = pack.alwaysCulled();
        runner = new Runner(1, timeoutSeconds, 1);
    }

    /** Several skills are tried at once, as the job's threads allow. The listener hears of each as it starts. */
    public List<Scorecard> grade(List<Entrant> entrants, Job job, BiConsumer<Entrant, Skill> starting) {
        Set<String> names = new HashSet<>();
        for (Entrant entrant : entrants) {
            if (!names.add(entrant.requireAvailable().label())) {
                throw new BadInputException("two programs are named " + FileFaults.quote(entrant.label())
                        + "; start each --command with NAME=");
            }
        }
        List<Claims> claims = entrants.stream().map(Grader::claimsOf).toList();
        List<Map<Skill, List<Answer>>> answers = Stream.<Map<Skill, List<Answer>>>generate(ConcurrentHashMap::new)
                .limit(entrants.size())
                .toList();
        List<Skill> skills = List.of(Skill.values());
        job.inParallel(skills.size() * entrants.size(), () -> task -> {
            int who = task % entrants.size();
            Entrant entrant = entrants.get(who);
            Skill skill = skills.get(task / entrants.size());
            if ((skill != Skill.CULLING || claims.get(who).culls())
                    && (skill != Skill.DEPTH_RANGES || claims.get(who).takesAnyRange())) {
                starting.accept(entrant, skill);
                answers.get(who)
                        .put(skill, answer(entrant, (entrant.alwaysCulls() ? alwaysCulled : pack).exercisesOf(skill)));
            }
        });
        return IntStream.range(0, entrants.size())
                .mapToObj(who -> {
                    Marker marker = new Marker(answers.get(who));
                    return new Scorecard(
                            new Commands(entrants.get(who), null, runner.threads(), runner.timeoutSeconds()),
                            skills.stream()
                                    .map(skill -> marker.mark(
                                            skill, pack.exercisesOf(skill).size()))
                                    .toList());
                })
                .toList();
    }

    /** A whole class's workers are not left running while they wait for their turns. */
    private static Claims claimsOf(Entrant entrant) {
        Claims claims = entrant.claims();
        entrant.restart();
        return claims;
    }

    /** Renders one skill's scenes. A worker gets a fresh process for them, so that no skill spoils another. */
    private List<Answer> answer(Entrant entrant, List<Exercise> exercises) {
        if (!entrant.keepsState()) {
            return answerInTurn(entrant, exercises);
        }
        synchronized (entrant) {
            try {
                return answerInTurn(entrant, exercises);
            } finally {
                entrant.restart();
            }
        }
    }

    /** Stops at a hang, since each takes the whole time limit. */
    private List<Answer> answerInTurn(Entrant entrant, List<Exercise> exercises) {
        List<Answer> answers = new ArrayList<>();
        for (Exercise exercise : exercises) {
            try {
                IdImage image = entrant.ids(exercise.scene(), exercise.view(), runner);
                boolean isRightAfresh = !image.equals(exercise.answer()) && isRightAfresh(entrant, exercise);
                answers.add(new Answer(exercise, image, null, isRightAfresh));
            } catch (RunFailure e) {
                RunFailure printable = new RunFailure(e.status(), FileFaults.withoutControls(e.getMessage()));
                answers.add(new Answer(exercise, null, printable, false));
                if (e.status() == Status.TIMEOUT) {
                    break;
                }
            }
        }
        return answers;
    }

    private boolean isRightAfresh(Entrant entrant, Exercise exercise) {
        entrant.restart();
        return entrant.keepsState()
                && entrant.ids(exercise.scene(), exercise.view(), runner).equals(exercise.answer());
    }
}
