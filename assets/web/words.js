// What the page says while there is no game to say it. The English is in index.html, under the same ids.

/** @type {Record<string, Record<string, string>>} */
const TRANSLATIONS = {
  de: {
    loading: "Wird geladen",
    "no-webgl":
      "Das Spiel zeichnet mit WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte in seinen " +
      "Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.",
    "no-webassembly": "Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist.",
    "not-loaded": "Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.",
    stopped: "Das Spiel wurde unterbrochen. Eine gespeicherte Partie kannst du fortsetzen.",
    "try-again": "Noch einmal versuchen",
  },
  es: {
    loading: "Cargando",
    "no-webgl":
      "El juego dibuja con WebGL, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración por " +
      "hardware en sus ajustes o prueba con otro navegador.",
    "no-webassembly": "El juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.",
    "not-loaded": "No se pudo cargar el juego. Revisa la conexión y vuelve a intentarlo.",
    stopped: "El juego se ha detenido. Si había una partida guardada, podrás continuarla.",
    "try-again": "Reintentar",
  },
  fr: {
    loading: "Chargement",
    "no-webgl":
      "Le jeu dessine avec WebGL, qui est absent ou désactivé dans ce navigateur. Active l’accélération matérielle " +
      "dans ses paramètres, ou essaie un autre navigateur.",
    "no-webassembly": "Le jeu a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.",
    "not-loaded": "Le jeu n’a pas pu être chargé. Vérifie la connexion et réessaie.",
    stopped: "Le jeu s’est arrêté. Si une partie était enregistrée, tu pourras la reprendre.",
    "try-again": "Réessayer",
  },
  pt: {
    loading: "Carregando",
    "no-webgl":
      "O jogo desenha com WebGL, que não existe ou está desativado neste navegador. Ative a aceleração de hardware " +
      "nas configurações dele ou tente outro navegador.",
    "no-webassembly": "O jogo precisa de WebAssembly, que não existe ou está desativado neste navegador.",
    "not-loaded": "Não foi possível carregar o jogo. Verifique a conexão e tente de novo.",
    stopped: "O jogo parou. Se havia uma partida salva, você poderá continuá-la.",
    "try-again": "Tentar de novo",
  },
  ru: {
    loading: "Загрузка",
    "no-webgl":
      "Игре нужен WebGL, а в этом браузере его нет или он выключен. Включите аппаратное ускорение в настройках " +
      "или попробуйте другой браузер.",
    "no-webassembly": "Игре нужен WebAssembly, а в этом браузере его нет или он выключен.",
    "not-loaded": "Не удалось загрузить игру. Проверьте соединение и попробуйте ещё раз.",
    stopped: "Игра остановилась. Сохранённую партию можно будет продолжить.",
    "try-again": "Попробовать снова",
  },
};

/** The page's elements that have words, with their English. */
const WORDED = Object.keys(TRANSLATIONS.de).flatMap((id) => {
  const element = document.getElementById(id);
  return element ? [{ element, english: element.textContent }] : [];
});

/** @param {string} tag */
function withoutCountry(tag) {
  return tag.split("-")[0].toLowerCase();
}

/** The tags of the languages that the player reads, best first. */
export function browserLanguages() {
  return [...navigator.languages];
}

/** @param {string} tag The language of the page and of the game in it. */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  for (const { element, english } of WORDED) {
    element.textContent = TRANSLATIONS[withoutCountry(tag)]?.[element.id] ?? english;
  }
}

/** Until the game has read its settings, only the browser can say. */
export function followBrowserLanguage() {
  const known = ["en", ...Object.keys(TRANSLATIONS)];
  setLanguage(browserLanguages().find((tag) => known.includes(withoutCountry(tag))) ?? "en");
}
