company:
  zh: 禾原食品
  en: Heyuan Foods
