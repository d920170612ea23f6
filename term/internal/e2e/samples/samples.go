// Package samples holds made-up files, as people print and save them. Only tests use it.
package samples

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

// GameFrames is how many frames each log has.
const GameFrames = 40

// Game returns the row of a frame of a made-up game.
func Game(frame int) rows.Row {
	return rows.Row{
		Length: time.Duration(7000+frame*37%500) * time.Microsecond, Ticks: int64(frame % 2), X: float64(frame/2)*2.5 - 10,
		HasTicks: true, HasX: true,
	}
}

// Printed returns the game's log. In its format, the words in capitals stand for each frame's values.
func Printed(header, format, footer string) string {
	var lines []string
	var clock time.Duration
	for frame := range GameFrames {
		row := Game(frame)
		clock += row.Length
		lines = append(lines, strings.NewReplacer(
			"MILLI", fmt.Sprintf("%.3f", row.Length.Seconds()*1e3), "SECS", fmt.Sprintf("%.6f", row.Length.Seconds()),
			"MICRO", fmt.Sprint(row.Length.Microseconds()), "COUNT", fmt.Sprint(row.Ticks), "PLACE", fmt.Sprintf("%.2f", row.X),
			"NUMBER", fmt.Sprint(frame), "CLOCK", fmt.Sprintf("03:30:%06.3f", clock.Seconds()),
			"STATE", []string{"idle", "running"}[frame/25],
		).Replace(format))
	}
	if strings.HasPrefix(footer, "]") {
		return header + strings.Join(lines, ",\n") + footer
	}
	return header + strings.Join(lines, "\n") + "\n" + footer
}

// Lines is [Printed] with no header or footer.
func Lines(format string) string { return Printed("", format, "") }

var (
	// Plain is the log as the manual asks for it.
	Plain   = Lines("frame_ms=MILLI ticks=COUNT x=PLACE")
	chatter = strings.Repeat("loaded tile 12 at x=3 y=4 in 4 ms\n17\ntime=03:29:59 delta: 3\n", 3000)
)

// Logs each hold the rows of [Game].
var Logs = map[string]string{
	"plain":            Plain,
	"colons":           Lines("frame_ms: MILLI, ticks: COUNT, x: PLACE"),
	"spaces":           Lines("frame_ms MILLI ticks COUNT x PLACE"),
	"no spaces":        Lines("x=PLACE;Ticks=COUNT,FRAME_MS=MILLIms"),
	"tabs":             Lines("frame_ms=\tMILLI\tticks=\tCOUNT\tx=\tPLACE"),
	"arrows":           Lines("dt -> SECS | ticks => COUNT | x - PLACE"),
	"brackets":         Lines("[frame_ms: MILLI] [ticks: COUNT] [x: PLACE]"),
	"calls":            Lines("frame(MILLI ms) ticks(COUNT) x(PLACE)"),
	"a sentence":       Lines("Frame NUMBER took MILLI ms, ticks: COUNT, player x is PLACEpx."),
	"numbered":         Lines("Frame time [NUMBER]: MILLI ms ticks=COUNT x=PLACE"),
	"a query":          Lines("GET /log?frame_us=MICRO&ticks=COUNT&x=PLACE"),
	"XML":              Printed("<log>\n", `  <frame ms="MILLI" ticks="COUNT" x="PLACE"/>`, "</log>\n"),
	"colours":          Lines("\x1b[2K\x1b[32mframe_ms\x1b[0m=MILLI \x1b[1mticks=COUNT x=PLACE\x1b[0m"),
	"a logger":         Lines("2026-12-29 CLOCK INFO [main] game.loop:42 - frame_ms=MILLI ticks=COUNT x=PLACE"),
	"logfmt":           Lines(`time=2026-12-29TCLOCKZ level=INFO msg="frame_ms=MILLI ticks=COUNT x=PLACE"`),
	"a state":          Lines("state: STATE dt: SECS ticks: COUNT x: PLACE mode=STATE"),
	"beside others":    Lines("frame=NUMBER dt=0.02 frame_ms=MILLI total_ticks=NUMBER ticks=COUNT vel.x=3 x=PLACE mouse x=7"),
	"decimal commas":   strings.ReplaceAll(Plain, ".", ","),
	"a vector":         Lines("delta: SECS ticks: COUNT pos: (PLACE, 3)"),
	"a tight vector":   Lines("frame_ms=MILLI ticks=COUNT x=(PLACE,3.5)"),
	"a typed vector":   Lines("frame_ms=MILLI ticks=COUNT position=Vector2(PLACE, 3)"),
	"a drawn x":        Lines("frame_ms=MILLI ticks=COUNT x=NUMBER draw_x=PLACE"),
	"an object's name": Lines("dt=SECS ticks=COUNT self.player.pos=<Vector2(PLACE, 300)>"),
	"a transform":      Lines("dt=SECS ticks=COUNT Transform { translation: Vec3(PLACE, 0.0, 0.0), scale: 1 }"),
	"remarks in names": Lines("Frame (ms): MILLI | Ticks (this frame): COUNT | X (px): PLACE"),
	"a typed header":   Printed("frame_ms,ticks,x\n", "MILLI\tCOUNT\tPLACE", ""),
	"a drawn table":    Printed("│ (index) │ frame_ms │ ticks │ x │\n├───┼───┤\n", "│ NUMBER │ MILLI │ COUNT │ PLACE │", ""),
	"a mode":           Lines("mode=fixed frame_ms=MILLI ticks=COUNT input=mouse x=PLACE"),
	"a struct":         Lines("Frame { dt: MILLIms, ticks: COUNT, player: Vec2 { x: PLACE, y: 0.0 } }"),
	"a dict":           Lines("{'frame_ms': MILLI, 'ticks': COUNT, 'x': PLACE}"),
	"a console object": Lines("VM12:3 {frameMs: MILLI, ticks: COUNT, playerX: PLACE}"),
	"JSON lines":       Lines(`{"frame_ms": MILLI, "ticks": COUNT, "x": PLACE}`),
	"prefixed JSON":    Lines(`[CLOCK] game.js:42 {"x": "PLACE", "frame_ms": MILLI, "ticks": COUNT}`),
	"nested JSON":      Lines(`{"time":"2026-12-29TCLOCKZ","data":{"dt":SECS,"ticks":COUNT,"pos":[PLACE,0]}}`),
	"JSON in JSON":     Lines(`{"log":"{\"frame_ms\":MILLI,\"ticks\":COUNT,\"x\":PLACE}\n","stream":"stdout"}`),
	"pretty JSON":      Lines("{\n  \"frame_ms\": MILLI,\n  \"ticks\": COUNT,\n  \"player\": {\n    \"x\": PLACE\n  }\n}"),
	"a JSON list":      Printed("[\n", `{"frame_ms": MILLI, "ticks": COUNT, "x": PLACE}`, "]\n"),
	"a JSON document":  Printed("```json\n"+`{"game": "mine", "frames": [`, `{"frame_ms": MILLI, "ticks": COUNT, "x": PLACE}`, "]}\n```"),
	"JSON strings":     Printed("[", `"frame_ms=MILLI ticks=COUNT x=PLACE"`, "]"),
	"JSON columns": `{"frame_ms": ` + Printed("[", "MILLI", "]") + `, "ticks": ` + Printed("[", "COUNT", "]") +
		`, "x": ` + Printed("[", "PLACE", "]") + "}",
	"CSV":              Printed("My run\nframe,Frame Time (ms),ticks,x,camera\n", "NUMBER,MILLI,COUNT,PLACE,", ""),
	"CSV with units":   Printed("dt;ticks;x\ns;count;px\n", "SECS;COUNT;PLACE", ""),
	"CSV in a console": Printed("game.js:7 frame_ms,ticks,x\nloaded 3 levels\n", "game.js:42 MILLI,COUNT,PLACE", ""),
	"columns":          Printed("# frame_ms ticks x\n", "  MILLI  COUNT  PLACE", ""),
	"Markdown":         Printed("| frame_ms | ticks | x |\n|---|---|---|\n", "| MILLI | COUNT | PLACE |", ""),
	"among others":     Lines("spawned enemy at x=99\nframe_ms=MILLI ticks=COUNT x=PLACE\navg frame_ms=9\nUnityEngine.Debug:Log (object)"),
	"after start-up":   chatter + Lines("dt=SECS ticks=COUNT x=PLACE"),
	"CSV, late":        chatter + Printed("frame_ms,ticks,x\n", "MILLI,COUNT,PLACE", "bye, then\n"),
	"after junk":       "\x00\x01\n" + strings.Repeat("long ", 300_000) + "\n" + Plain,
	"cut off":          Plain + "frame_ms=7.1 tic",
	"torn":             Plain + "frame_ms=7.1 ticks=Warning: no sound\n",
}

// Unreadable holds logs whose ticks or positions cannot be read, and a part of what each has to be told.
var Unreadable = map[string]string{
	Lines("frame_ms=MILLI ticks=many x=PLACE"):                     `line 1: ticks is "many"`,
	Lines("frame_ms: MILLI ticks: many x: PLACE"):                  `line 1: ticks is`,
	Lines("frame_ms=MILLI ticks= x=PLACE"):                         `line 1: ticks is`,
	Lines("frame_ms=MILLI ticks=COUNT.5"):                          `line 1: ticks is "0.5"`,
	Lines("frame_ms=MILLI ticks=COUNT x=[object Object]"):          `line 1: x is`,
	Lines("frame_ms=MILLI ticks=COUNT x=1,234.5"):                  `line 1: x is "1,234.5"`,
	Lines("frame_ms=MILLI a x=PLACE b x=3"):                        `line 1: it has both`,
	Lines("frame took MILLI ms for COUNT ticks"):                   `line 1: ticks is ""`,
	Plain + "frame_ms=7.000 ticks=1 x=NaN\n":                       `line 41: x is "NaN"`,
	Lines("frame_ms=MILLI\nticks=COUNT\nx=PLACE"):                  "line 2: it names ticks or x",
	Lines("x=PLACE\nframe_ms=MILLI ticks=COUNT"):                   "line 1: it names ticks or x",
	Lines("MILLI\nticks: COUNT"):                                   "line 2: it names ticks or x",
	Lines("MILLI ticks=COUNT x=PLACE"):                             "line 1: it names ticks or x",
	Lines("spent=MILLI ticks=COUNT x=PLACE"):                       "line 1: it names ticks or x",
	Lines(`{"frame_ms": MILLI, "ticks": null, "x": null}`):         "line 1: it names ticks or x",
	Lines(`{"frame_ms": MILLI, "ticks": true, "x": PLACE}`):        `line 1: ticks is "true"`,
	Lines("{\n frame_ms: MILLI,\n ticks: COUNT,\n x: PLACE\n}"):    "line 3: it names ticks or x",
	Printed("frame_ms,ticks,x\n", "MILLI,one,PLACE", ""):           `line 2: ticks is "one"`,
	strings.ReplaceAll(Plain, "\n", " "):                           "line 1: it has both",
	Lines("game[900]: dt=0.02\ngame[812]: dt=SECS ticks=COUNT"):    `"game[812] dt" and "game[900] dt"`,
	Lines("MILLI,COUNT,PLACE"):                                     "such as frame_ms,ticks,x",
	Lines("[MILLI, COUNT, PLACE]"):                                 "such as frame_ms,ticks,x",
	Lines("game.js:42 MILLI COUNT PLACE"):                          "such as frame_ms,ticks,x",
	Lines("dt=0.02 delta=SECS ticks=COUNT"):                        `"dt" and "delta"`,
	Lines("[server] frame_ms=20 ticks=1\n[client] frame_ms=MILLI"): `"client framems" and "server framems"`,
}

// Captures each hold the frames 16.5 ms and 33.25 ms.
var Captures = map[string]string{
	"list":    "16.5\n33.25\n",
	"fixstep": "frame,frame_ns,alpha\n1,16500000,0.5\n2,33250000,0.25\n",
	"PresentMon 1": "//Comment=a test\nApplication,ProcessID,SwapChainAddress,Dropped,MsBetweenSimulationStart,msBetweenPresents,Note\n" +
		"game.exe,7,0xA,1,NA,16.5,\"one\"\ngame.exe,7,0xA,0,9.5,  33.25\n",
	"PresentMon 2.0":         "Application,ProcessID,CPUBusy,CPUWait\ngame.exe,7,16.25,0.25\ngame.exe,7,30.0,3.25\n",
	"PresentMon 2.1":         "Application,ProcessID,FrameTime,CPUBusy,CPUWait\ngame.exe,7,16.5,1.0,1.0\ngame.exe,7,33.25,1.0,1.0\n",
	"MangoHud in us":         "os,cpu\nLinux,some\nfps,frametime,elapsed\n60.6,16500,16500000\n30.07,33250,49750000\n",
	"MangoHud in ms":         "os,cpu\nLinux,some\nfps,frametime,elapsed\n60.6,16.5,16500000\n30.07,33.25,4.975E+07\n",
	"Fraps":                  "Frame, Time (ms)\n  1,  0.000\n  2,  16.500\n  3,  49.750\n",
	"one obvious column":     "n,deltaTime,bodies\n1,0.0165,4\n2,0.03325,5\n",
	"beside a slow clock":    "Clock,Frame Time (us),FPS\n9:15:00,16500,60\n9:15:01,33250,30\n",
	"timestamps":             "n,timestamp\n0,1798000000.25\n1,1798000000.2665\n2,1798000000.29975\n",
	"Unreal":                 "EVENTS,FrameTime,GPUTime\n,16.5,9.0\n,33.25,9.0,2\nEVENTS,FrameTime,GPUTime,More\n[HasHeaderRowAtEnd],1,[config],Test\n",
	"MangoHud's false start": "fps,frametime,elapsed\n0.0001,10000000,40000\n60.6,16.5,16540000\n30.07,33.25,49790000\n",
	"generated frames":       Generated,
	"a multiplier":           "MsBetweenPresents,Frame Gen Multiplier\n5.5,3\n5.5,3\n5.5,3\n33.25,1\n",
	"console":                "target dt: 10 ms\n[9:15:00] INFO frame time: 16.5 ms\nloaded in 412 ms\n[9:15:00] INFO frame time: 33.25 ms\n",
	"other deltas":           "delta: 0.0165\nmouse delta: 8\ndelta: 0.03325\n",
	"sentences":              "\x1b[32mDelta time is 0.0165 seconds\x1b[0m\nDelta time is \x1b[1m0.03325 seconds\n",
	"with its rate":          "16.5 ms (60 FPS)\n33.25 ms (30 FPS)\n",
	"a total":                "frame,dt_ms\n1,16.5\n2,33.25\nTotal,49.75\n",
	"dates":                  "time,n\n2026-12-26T20:15:59.9900Z,1\n2026-12-26T20:16:00.0065Z,2\n2026-12-26T20:16:00.03975Z,3\n",
	"numbered frames":        "frame 1 took 16.5ms\nframe 2 took 33.25ms\n",
	"a game's own log":       "frame_ms=16.5 ticks=1 dt=0.02\nframe_ms=33.25 ticks=2 dt=0.02\n",
	"JSON lines":             `{"frame": 1, "dt_us": 16500}` + "\n" + `{"frame": 2, "dt_us": 33250}` + "\n",
}

// Generated has frames that a driver made.
const Generated = `FrameType,MsBetweenPresents,MsBetweenAppStart
Application,8.0,16.5
Intel XeSS-FG,8.0,0
Intel XeSS-FG,16.0,0
Application,17.0,33.25
`

// Documents hold the same frames as Captures, in JSON.
var Documents = []string{
	`[16.5, 33.25]`, `["16.50", "33.25"]`, "[\r\n  0.0165,\r\n  0.03325\r\n]\r\n", `{"average_dt": 24, "frames": [16500, 33250]}`,
	`[{"n": 1, "frameTimeMs": 16.5}, {"n": 2, "frameTimeMs": 33.25}]`, "{\n" + `"timestamps": [1000, 1016.5, 1049.75]}`,
	`{"Info": {"ProcessName": "g.exe"}, "Runs": [{"CaptureData": {"TimeInSeconds": [0], "MsBetweenPresents": [16.5]}}, {"CaptureData": {"MsBetweenPresents": [33.25]}}]}`,
}

// All returns every sample, by a name.
func All() map[string]string {
	all := maps.Clone(Logs)
	for name, text := range Captures {
		all["a capture, "+name] = text
	}
	for i, text := range slices.Concat(Documents, slices.Sorted(maps.Keys(Unreadable))) {
		all[fmt.Sprint("sample ", i)] = text
	}
	return all
}
